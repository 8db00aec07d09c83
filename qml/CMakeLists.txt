set(sources
    Main.qml
    Theme.qml
    controls/Card.qml
    controls/Cell.qml
    controls/CodeBox.qml
    controls/FlatButton.qml
    controls/Icon.qml
    controls/InputField.qml
    controls/Lazy.qml
    controls/NumberField.qml
    controls/Paragraph.qml
    controls/PlainLabel.qml
    controls/Sheet.qml
    controls/SmallButton.qml
    controls/Tabs.qml
    controls/ThemedRuler.qml
    controls/ThinScrollBar.qml
    controls/Tip.qml
    controls/Toggle.qml
    hud/ActorBars.qml
    hud/ActorHeading.qml
    hud/AttributeBar.qml
    hud/BarFill.qml
    hud/EffectIcon.qml
    hud/EffectStrip.qml
    hud/Emblem.qml
    hud/FocusPanel.qml
    hud/LabelledBar.qml
    hud/MeterBar.qml
    hud/MiniBars.qml
    hud/NumberTile.qml
    hud/PartyGrid.qml
    hud/PartyLine.qml
    hud/PartyRow.qml
    hud/PetBar.qml
    hud/PetFills.qml
    hud/StatusChip.qml
    hud/TrendArrows.qml
    inspector/ConnectionsView.qml
    inspector/ConsoleView.qml
    inspector/DetailsPanel.qml
    inspector/FindingsView.qml
    inspector/HudPreview.qml
    inspector/InspectorPage.qml
    inspector/LogRow.qml
    inspector/LogView.qml
    inspector/MessageView.qml
    inspector/TimeCursor.qml
    inspector/TimelinePanel.qml
    inspector/TrackRow.qml
    inspector/ValueRow.qml
    inspector/ValuesPanel.qml
    monitor/EmptyScreen.qml
    monitor/FaceView.qml
    monitor/MonitorPage.qml
    shell/ConnectSheet.qml
    shell/FileDrop.qml
    shell/KeysSheet.qml
    shell/NoticeStack.qml
    shell/OpenSheet.qml
    shell/Popups.qml
    shell/SaveSheet.qml
    shell/Scrubber.qml
    shell/SettingsSheet.qml
    shell/SourceStrip.qml
    shell/TopBar.qml
    shell/TransportBar.qml
    shell/WindowShortcuts.qml)

set_source_files_properties(Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
# Flat aliases keep every file beside the qmldir, which Qt before 6.8 needs. Names must be unique.
foreach(file IN LISTS sources)
    cmake_path(GET file FILENAME name)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()

qt_add_qml_module(hudscope_ui STATIC
    URI Hudscope.Ui VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    IMPORT_PATH ${QT_QML_OUTPUT_DIRECTORY}
    QML_FILES ${sources})
target_link_libraries(hudscope_ui PRIVATE Qt6::Quick)
# Bytecode alone: the bindings are light, and compiling them to C++ would double the build.
set_target_properties(hudscope_ui PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
target_precompile_headers(hudscope_ui PRIVATE <QtQml/qqmlprivate.h>)
add_dependencies(hudscope_ui_qmllint hudscope_app)
