# Not a test: its figures depend on the machine, so nothing asserts them.
qt_add_executable(hudscope_bench generator.h generator.cpp intake.h intake.cpp main.cpp
    raidlog.h raidlog.cpp)
target_link_libraries(hudscope_bench PRIVATE hudscope_history Qt6::WebSockets)
set_target_properties(hudscope_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
hudscope_target(hudscope_bench <QtCore>)
