set(sources
    connecttest.cpp
    dashboard.h dashboard.cpp
    everyonetest.cpp
    inspectortest.cpp
    layouttest.cpp
    monitortest.cpp
    monkey.h monkey.cpp
    monkeytest.cpp
    noticestest.cpp
    onairtest.cpp
    pagesocket.h
    recordingstest.cpp
    scriptstest.cpp
    settingstest.cpp)

hudscope_suite(window SOURCES ${sources} LIBRARIES hudscope_window)
