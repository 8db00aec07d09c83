find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(support)
add_custom_target(hudscope_suites)

# hudscope_suite(<name> SOURCES <file>... LIBRARIES <target>...)
#
# One program for a folder's test classes. Each `<class>test.cpp` is a CTest test of its own.
function(hudscope_suite name)
    cmake_parse_arguments(PARSE_ARGV 1 suite "" "" "SOURCES;LIBRARIES")
    qt_add_executable(${name}_tests ${suite_SOURCES})
    target_link_libraries(${name}_tests PRIVATE hudscope_testing ${suite_LIBRARIES})
    hudscope_target(${name}_tests <QtTest>)
    add_dependencies(hudscope_suites ${name}_tests)
    if(NOT MSVC)
        # Optimising tables of test data takes far longer than running them.
        target_compile_options(${name}_tests PRIVATE -O0)
    endif()
    list(FILTER suite_SOURCES INCLUDE REGEX "test\\.cpp$")
    foreach(file IN LISTS suite_SOURCES)
        cmake_path(GET file STEM class)
        add_test(NAME ${name}.${class} COMMAND ${name}_tests ${class})
    endforeach()
endfunction()

add_subdirectory(rules)
add_subdirectory(scripting)
add_subdirectory(recording)
add_subdirectory(output)
add_subdirectory(models)
# These delete settings and install into Steam's folders, which only XDG lets a test move aside.
if(NOT WIN32 AND NOT APPLE)
    add_subdirectory(pictures)
    add_subdirectory(setup)
    add_subdirectory(window)
endif()
add_subdirectory(bench)
add_subdirectory(fuzz)
add_subdirectory(sanitizers)
