set(sources
    intake.h intake.cpp
    livefeed.h livefeed.cpp
    mainwindow.h mainwindow.cpp
    notices.h notices.cpp
    preferences.h preferences.cpp
    recordings.h recordings.cpp
    session.h session.cpp
    startup.h startup.cpp)

qt_add_qml_module(hudscope_app STATIC
    URI Hudscope.App VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick Hudscope.Models
    SOURCES ${sources})
target_link_libraries(hudscope_app PUBLIC hudscope_link hudscope_items Qt6::QuickControls2)
target_include_directories(hudscope_app PRIVATE .)
hudscope_target(hudscope_app <QtQml>)

# Everything that it takes to open the window.
add_library(hudscope_window INTERFACE)
target_link_libraries(hudscope_window INTERFACE
    hudscope_app hudscope_modelsplugin hudscope_itemsplugin hudscope_appplugin hudscope_uiplugin)
