set(sources
    keyedlistmodel.h keyedlistmodel.cpp
    notifier.h notifier.cpp
    qmlshared.h
    hud/actorframe.h
    hud/actormodel.h hud/actormodel.cpp
    hud/animationclock.h hud/animationclock.cpp
    hud/attributebarmodel.h hud/attributebarmodel.cpp
    hud/effectentrymodel.h hud/effectentrymodel.cpp
    hud/hudlook.h hud/hudlook.cpp
    hud/hudmodel.h hud/hudmodel.cpp
    hud/layerlist.h hud/layerlist.cpp
    hud/layoutmodel.h hud/layoutmodel.cpp
    hud/matchmodel.h hud/matchmodel.cpp
    hud/meterlistmodel.h hud/meterlistmodel.cpp
    hud/meterobject.h hud/meterobject.cpp
    hud/pethealthbar.h hud/pethealthbar.cpp
    hud/placedlist.h hud/placedlist.cpp
    hud/slotlistmodel.h hud/slotlistmodel.cpp
    hud/widgetmodel.h hud/widgetmodel.cpp
    inspector/backgroundindex.h inspector/backgroundindex.cpp
    inspector/comparison.h inspector/comparison.cpp
    inspector/consolemodel.h inspector/consolemodel.cpp
    inspector/contents.h inspector/contents.cpp
    inspector/findinglist.h inspector/findinglist.cpp
    inspector/findmodel.h inspector/findmodel.cpp
    inspector/inspector.h inspector/inspector.cpp
    inspector/logmodel.h inspector/logmodel.cpp
    inspector/playbackcontrols.h inspector/playbackcontrols.cpp inspector/playbackmoves.cpp
    inspector/plotarrangement.h inspector/plotarrangement.cpp
    inspector/statenodes.h inspector/statenodes.cpp
    inspector/statetree.h inspector/statetree.cpp
    inspector/timewindow.h inspector/timewindow.cpp
    inspector/trackchoice.h inspector/trackchoice.cpp
    inspector/tracklist.h inspector/tracklist.cpp
    inspector/tracklooks.h inspector/tracklooks.cpp
    inspector/trackreadings.h inspector/trackreadings.cpp)

qt_add_qml_module(hudscope_models STATIC
    URI Hudscope.Models VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
    SOURCES ${sources})
target_link_libraries(hudscope_models PUBLIC hudscope_analysis hudscope_output Qt6::Gui Qt6::Qml)
# The generated registration code includes each header by its bare file name.
target_include_directories(hudscope_models PRIVATE . hud inspector)
hudscope_target(hudscope_models <QtQml>)
