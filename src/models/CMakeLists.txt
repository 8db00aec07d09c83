set(sources
    actorframe.h
    actormodel.h actormodel.cpp
    alertlist.h alertlist.cpp
    attributebarmodel.h attributebarmodel.cpp
    consolemodel.h consolemodel.cpp
    effectentrymodel.h effectentrymodel.cpp
    face.h face.cpp
    findinglist.h findinglist.cpp
    inspector.h inspector.cpp
    keyedlistmodel.h keyedlistmodel.cpp
    logmodel.h logmodel.cpp
    meterlistmodel.h meterlistmodel.cpp
    meterobject.h meterobject.cpp
    notifier.h notifier.cpp
    panelmodel.h panelmodel.cpp
    pethealthbar.h pethealthbar.cpp
    qmlshared.h
    stagemodel.h stagemodel.cpp
    statenodes.h statenodes.cpp
    statetree.h statetree.cpp
    timewindow.h timewindow.cpp
    tracklist.h tracklist.cpp
    transport.h transport.cpp)

qt_add_qml_module(hudscope_models STATIC
    URI Hudscope.Models VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
    SOURCES ${sources})
target_link_libraries(hudscope_models PUBLIC hudscope_history hudscope_stage Qt6::Qml)
# The generated registration code includes each header by its bare file name.
target_include_directories(hudscope_models PRIVATE .)
hudscope_target(hudscope_models <QtQml>)
