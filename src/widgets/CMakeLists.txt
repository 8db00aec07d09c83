set(sources
    arranger.h arranger.cpp
    drawing.h drawing.cpp
    effectparts.h effectparts.cpp
    gaugeparts.h gaugeparts.cpp
    members.h members.cpp
    packing.h packing.cpp
    petreading.h petreading.cpp
    pictureparts.h pictureparts.cpp
    readings.h readings.cpp
    scene.h
    scenebuilder.h scenebuilder.cpp
    scenememory.h scenememory.cpp
    slotparts.h slotparts.cpp
    textfit.h textfit.cpp
    kinds/alertswidget.cpp
    kinds/characterpanel.cpp
    kinds/characterrow.cpp
    kinds/characterwidget.h kinds/characterwidget.cpp
    kinds/effectswidget.cpp
    kinds/gaugewidgets.cpp
    kinds/kinds.h
    kinds/namewidget.cpp
    kinds/partywidget.cpp
    kinds/portraitwidget.cpp
    kinds/scorewidget.cpp
    kinds/slotswidget.cpp
    kinds/textwidget.cpp
    kinds/timerswidget.cpp)

qt_add_library(hudscope_widgets STATIC ${sources})
target_link_libraries(hudscope_widgets PUBLIC hudscope_profiles)
hudscope_target(hudscope_widgets)
