hudscope_suite(models
    SOURCES
        actormodeltest.cpp
        animationclocktest.cpp
        attributebarmodeltest.cpp
        effectentrymodeltest.cpp
        hudmodeltest.cpp
        keyedlistmodeltest.cpp
        layoutmodeltest.cpp
        matchmodeltest.cpp
        meterlistmodeltest.cpp
        pethealthbartest.cpp
        watch.h watch.cpp
    LIBRARIES hudscope_models hudscope_modelsplugin)
