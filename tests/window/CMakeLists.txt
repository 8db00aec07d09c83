set(sources
    dashboard.h dashboard.cpp
    inspectortest.cpp
    monitortest.cpp
    recordingstest.cpp)

hudscope_suite(window SOURCES ${sources} LIBRARIES hudscope_window)
