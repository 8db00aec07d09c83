hudscope_suite(rules
    SOURCES
        scenario.h scenario.cpp
        attributerulestest.cpp
        barrulestest.cpp
        demotest.cpp
        dotatest.cpp
        effectrulestest.cpp
        jsonnodetest.cpp
        jsonsplittertest.cpp
        matchrulestest.cpp
        messagetest.cpp
        meterrulestest.cpp
        petrulestest.cpp
        recentpasttest.cpp
        refusaltest.cpp
        slotrulestest.cpp
        snapshottest.cpp
        timingtest.cpp
        valuestest.cpp
        weighttest.cpp
    LIBRARIES hudscope_protocol hudscope_games)
