set(sources
    crashoffers.h crashoffers.cpp
    gamesetup.h gamesetup.cpp
    inputlist.h inputlist.cpp
    intake.h intake.cpp
    intakethread.h intakethread.cpp
    language.h language.cpp
    looktransfer.h looktransfer.cpp
    mailbox.h
    mainwindow.h mainwindow.cpp
    matchends.h matchends.cpp
    notices.h notices.cpp
    preferences.h preferences.cpp
    presence.h presence.cpp
    profiles.h profiles.cpp
    profiletransfer.h profiletransfer.cpp
    qmlwindow.h qmlwindow.cpp
    recordings.h recordings.cpp
    residence.h residence.cpp
    sendernotices.h sendernotices.cpp
    senderproblems.h senderproblems.cpp
    session.h session.cpp
    settingsfile.h settingsfile.cpp
    startup.h startup.cpp
    summaries.h summaries.cpp
    useractions.h useractions.cpp
    windowplace.h windowplace.cpp
    air/demopreview.h air/demopreview.cpp
    air/framecap.h air/framecap.cpp
    air/loaderfile.h air/loaderfile.cpp
    air/overlaycontrol.h air/overlaycontrol.cpp
    air/overlayoutput.h air/overlayoutput.cpp
    air/presetgallery.h air/presetgallery.cpp
    air/sharing.h air/sharing.cpp
    air/tray.h air/tray.cpp
    air/widgetswitches.h air/widgetswitches.cpp
    alerts/actionlimits.h
    alerts/alerteditor.h alerts/alerteditor.cpp
    alerts/alertnotifier.h alerts/alertnotifier.cpp
    alerts/alertrunner.h alerts/alertrunner.cpp
    alerts/voice.h alerts/voice.cpp
    alerts/webhooks.h alerts/webhooks.cpp
    editor/declarations.h editor/declarations.cpp
    editor/layouteditor.h editor/layouteditor.cpp
    editor/layoutoutline.h editor/layoutoutline.cpp
    editor/layoutplacing.cpp
    editor/matcheditor.h editor/matcheditor.cpp
    editor/profileeditor.h editor/profileeditor.cpp
    editor/profilemanager.h editor/profilemanager.cpp
    editor/setting.h editor/setting.cpp
    feeds/feedbuilder.h feeds/feedbuilder.cpp
    feeds/feeds.h feeds/feeds.cpp
    feeds/feedsetup.h feeds/feedsetup.cpp
    feeds/jsontree.h feeds/jsontree.cpp
    feeds/wantedfeed.h
    scripts/livescripts.h scripts/livescripts.cpp
    scripts/scripts.h scripts/scripts.cpp
    scripts/windowscripts.h scripts/windowscripts.cpp)

qt_add_qml_module(hudscope_app STATIC
    URI Hudscope.App VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick Hudscope.Models Hudscope.Items
    SOURCES ${sources})
target_link_libraries(hudscope_app
    PUBLIC hudscope_net hudscope_report hudscope_setup hudscope_items hudscope_desktop
        Qt6::QuickControls2 Qt6::Widgets
    PRIVATE hudscope_translations)
target_include_directories(hudscope_app PRIVATE . air alerts editor feeds scripts)
hudscope_target(hudscope_app <QtQml>)

# Everything that it takes to open the window.
add_library(hudscope_window INTERFACE)
target_link_libraries(hudscope_window INTERFACE
    hudscope_app hudscope_modelsplugin hudscope_itemsplugin hudscope_appplugin hudscope_uiplugin)
