set(sources
    castertest.cpp
    cell.h
    connecttest.cpp
    dashboard.h dashboard.cpp
    everyonetest.cpp
    feedstest.cpp
    fulldisktest.cpp
    inspectormatchtest.cpp
    inspectortest.cpp
    layouttest.cpp
    monitortest.cpp
    monkey.h monkey.cpp
    monkeytest.cpp
    noticestest.cpp
    onairtest.cpp
    pagesocket.h
    playertest.cpp
    recordingstest.cpp
    residencetest.cpp
    scriptstest.cpp
    settingstest.cpp
    testertest.cpp)

hudscope_suite(window SOURCES ${sources} LIBRARIES hudscope_window)

qt_add_executable(hudscope_parts partsdump.cpp)
target_link_libraries(hudscope_parts PRIVATE hudscope_window)
hudscope_target(hudscope_parts <QGuiApplication>)
set_target_properties(hudscope_parts PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
