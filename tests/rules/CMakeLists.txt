hudscope_suite(rules
    SOURCES
        scenario.h scenario.cpp
        barrulestest.cpp
        demotest.cpp
        dotatest.cpp
        effectrulestest.cpp
        jsonnodetest.cpp
        jsonsplittertest.cpp
        messagetest.cpp
        meterrulestest.cpp
        petrulestest.cpp
        refusaltest.cpp
        snapshottest.cpp
        timingtest.cpp
        valuestest.cpp
        weighttest.cpp
    LIBRARIES hudscope_protocol hudscope_games)
