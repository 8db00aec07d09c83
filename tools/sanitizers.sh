# shellcheck shell=bash disable=SC2034
# What the scripts that use Clang's sanitizers share.

# shellcheck source=tools/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

cores=${HUDSCOPE_JOBS:-$(getconf _NPROCESSORS_ONLN)}

# Tests leave off their caps on memory, since a sanitizer reserves terabytes.
export HUDSCOPE_SANITIZED=1
export ASAN_SYMBOLIZER_PATH=$root/tools/llvm-symbolizer
export ASAN_OPTIONS=detect_leaks=1:check_initialization_order=1
export UBSAN_OPTIONS=print_stacktrace=1
export LSAN_OPTIONS="print_suppressions=0:suppressions='$root/tests/sanitizers/leaks.txt'"
export TSAN_OPTIONS="suppressions='$root/tests/sanitizers/races.txt'"

# compile_preset PRESET TARGET...
compile_preset() {
    local folder=$root/build-$1
    install "${build_packages[@]}" clang-14 libclang-rt-14-dev lld-14 llvm-14
    [[ -f $folder/build.ninja ]] || cmake -S "$root" --preset "$1" >&2
    cmake --build "$folder" --parallel "$cores" --target "${@:2}" >&2
}

# collect_reports PRESET: from here on, each process writes its reports to a file. One from a child
# whose output and exit status no test looks at is then not missed.
collect_reports() {
    reports=$root/build-$1/reports
    rm -rf "$reports"
    mkdir "$reports"
    ASAN_OPTIONS+=":log_path='$reports/report'"
    UBSAN_OPTIONS+=":log_path='$reports/report'"
    TSAN_OPTIONS+=":log_path='$reports/report'"
}

# Fails if there are any.
show_reports() {
    local found=("$reports"/*)
    [[ -e ${found[0]} ]] || return 0
    head -v -n 120 "${found[@]}" >&2
    say "${#found[@]} processes reported faults; see $reports"
    return 1
}
