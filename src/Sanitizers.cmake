# Builds under Clang's sanitizers: see docs/hardening.md. They are made to be cheap to compile,
# because CI makes one beside the optimised build.

if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    message(FATAL_ERROR "HUDSCOPE_SANITIZE needs Clang, not ${CMAKE_CXX_COMPILER_ID}")
endif()

add_compile_options(-fsanitize=${HUDSCOPE_SANITIZE} -fno-sanitize-recover=all -gline-tables-only
    -fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/tests/sanitizers/unchecked.txt)
add_link_options(-fsanitize=${HUDSCOPE_SANITIZE} -fuse-ld=lld)
add_compile_definitions(_GLIBCXX_ASSERTIONS)

if(HUDSCOPE_SANITIZE STREQUAL thread)
    # Each symbol that qtsync.cpp defines a wrapper for.
    set(sync ${PROJECT_SOURCE_DIR}/tests/sanitizers/qtsync.cpp)
    file(STRINGS ${sync} symbols REGEX "\"_ZN")
    list(TRANSFORM symbols REPLACE ".*\"(_ZN[^\"]+)\".*" "LINKER:--wrap=\\1")
    add_library(hudscope_qtsync STATIC ${sync})
    target_link_libraries(hudscope_qtsync PRIVATE Qt6::Core)
    target_link_options(hudscope_qtsync INTERFACE ${symbols})
    link_libraries(hudscope_qtsync)
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt gives each test its own folders here, and a shared header can hold only one value.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB
    QT_TESTCASE_BUILDDIR="${PROJECT_BINARY_DIR}" QT_TESTCASE_SOURCEDIR="${PROJECT_SOURCE_DIR}")

function(hudscope_sanitized_target target)
    # Optimising triples the time to compile, which pays only on the path of every message.
    if(HUDSCOPE_SANITIZE MATCHES address AND target MATCHES "^hudscope_(hud|protocol)$")
        target_compile_options(${target} PRIVATE -O1 -fno-omit-frame-pointer)
    else()
        target_precompile_headers(${target} REUSE_FROM hudscope_headers)
    endif()
    # One batch, so that each of Qt's templates is instrumented once for the target.
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
endfunction()
