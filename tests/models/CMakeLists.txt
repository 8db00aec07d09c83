hudscope_suite(models
    SOURCES
        watch.h watch.cpp
        actormodeltest.cpp
        attributebarmodeltest.cpp
        effectentrymodeltest.cpp
        facetest.cpp
        keyedlistmodeltest.cpp
        meterlistmodeltest.cpp
        pethealthbartest.cpp
    LIBRARIES hudscope_models hudscope_modelsplugin)
