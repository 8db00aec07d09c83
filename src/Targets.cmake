# Settings that every C++ target of the project shares.

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness, ccache gives up on precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

add_compile_definitions(
    QT_NO_CAST_FROM_ASCII QT_NO_KEYWORDS QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
    HUDSCOPE_VERSION="${PROJECT_VERSION}")
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
    # A batch of sources has more sections than an ordinary object file holds.
    add_compile_options("$<IF:$<BOOL:${MSVC}>,/bigobj,-Wa$<COMMA>-mbig-obj>")
endif()
if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${HUDSCOPE_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers
        $<$<BOOL:${HUDSCOPE_WERROR}>:-Werror>)
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()
if(HUDSCOPE_SANITIZE)
    include(${CMAKE_CURRENT_LIST_DIR}/Sanitizers.cmake)
endif()

# Most libraries need only this much precompiled, and so can share it.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/headers.cpp CONTENT "// Its precompiled header is all that is wanted.\n")
add_library(hudscope_headers OBJECT ${PROJECT_BINARY_DIR}/headers.cpp)
set_target_properties(hudscope_headers PROPERTIES AUTOMOC OFF AUTOUIC OFF)
target_link_libraries(hudscope_headers PRIVATE Qt6::Core)
target_precompile_headers(hudscope_headers PRIVATE <QtCore>)
if(HUDSCOPE_SANITIZE)
    # Unlike GCC, Clang lets every target share it, and reads only as much as a source uses.
    target_link_libraries(hudscope_headers PRIVATE Qt6::Quick Qt6::Test)
    target_precompile_headers(hudscope_headers PRIVATE <QtGui> <QtNetwork> <QtQml> <QtTest>)
endif()

# hudscope_target(<target> [<header to precompile instead of the shared one>...])
#
# Also writes lint/<target>.cpp, which includes all of the target's sources. clang-tidy spends most
# of its time in Qt's headers, so it is given these files rather than each source.
function(hudscope_target target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    # Most of a small file's compile time goes on Qt's templates, which a batch shares.
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)
    if(HUDSCOPE_SANITIZE)
        hudscope_sanitized_target(${target})
    elseif(ARGN)
        target_precompile_headers(${target} PRIVATE ${ARGN})
    else()
        target_precompile_headers(${target} REUSE_FROM hudscope_headers)
    endif()

    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^[a-z0-9/_]+\\.cpp$")
    list(FILTER sources EXCLUDE REGEX "^/")
    list(TRANSFORM sources PREPEND "#include \"${CMAKE_CURRENT_SOURCE_DIR}/")
    list(TRANSFORM sources APPEND "\" // NOLINT(bugprone-suspicious-include)\n")
    string(JOIN "" includes ${sources})
    set(unity ${PROJECT_BINARY_DIR}/lint/${target}.cpp)
    file(CONFIGURE OUTPUT ${unity} CONTENT "${includes}")

    add_library(${target}_lint OBJECT EXCLUDE_FROM_ALL ${unity})
    set_target_properties(${target}_lint PROPERTIES AUTOMOC OFF)
    target_link_libraries(${target}_lint PRIVATE $<TARGET_PROPERTY:${target},LINK_LIBRARIES>)
    target_include_directories(${target}_lint PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    target_compile_definitions(${target}_lint PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
endfunction()

# For the code that each message passes through, whose small functions have to be inlined: across
# its files, and in spite of the -fPIC that Qt asks for.
function(hudscope_hot_path target)
    # The sanitised builds share one precompiled header, and so one visibility.
    if(NOT HUDSCOPE_SANITIZE)
        set_target_properties(${target} PROPERTIES
            UNITY_BUILD_BATCH_SIZE 0 CXX_VISIBILITY_PRESET hidden)
    endif()
endfunction()
