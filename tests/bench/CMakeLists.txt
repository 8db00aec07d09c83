# Not tests: their figures depend on the machine, so nothing asserts them. `./run bench` builds them.
qt_add_executable(hudscope_bench generator.h generator.cpp main.cpp raidlog.h raidlog.cpp)
target_link_libraries(hudscope_bench PRIVATE hudscope_analysis)
hudscope_target(hudscope_bench <QtCore>)

# The baselines link nothing of Hudscope's, and load no library that they do not need.
qt_add_executable(bare_server bareserver.cpp)
target_link_libraries(bare_server PRIVATE Qt6::WebSockets)
hudscope_target(bare_server <QCoreApplication>)

qt_add_executable(bare_window barewindow.cpp)
target_link_libraries(bare_window PRIVATE Qt6::Quick)
hudscope_target(bare_window <QCoreApplication>)

set_target_properties(hudscope_bench bare_server bare_window PROPERTIES
    EXCLUDE_FROM_ALL ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
