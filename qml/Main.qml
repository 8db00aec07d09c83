pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hudscope.App

ApplicationWindow {
    id: root

    required property Session session

    readonly property bool fullScreen: root.visibility === Window.FullScreen
    readonly property bool minimized: root.visibility === Window.Minimized
    readonly property bool replaying: root.session.recordings.replaying
    readonly property bool hasPlaybackBar: root.replaying || root.session.inspecting
    readonly property bool showsContents: root.hasPlaybackBar && root.session.page !== Session.ShowsLayout && root.session.inspector.contents.shown
    readonly property real contentsWidth: Math.min(root.width, 36 * Theme.gap)
    readonly property bool contentsCover: root.width < 3 * root.contentsWidth
    readonly property real pageMargin: root.showsContents && !root.contentsCover ? root.contentsWidth : 0
    property int visibilityBeforeFullScreen: Window.Windowed

    function toggleFullScreen(): void {
        if (!root.fullScreen)
            root.visibilityBeforeFullScreen = root.visibility
        root.visibility = root.fullScreen ? root.visibilityBeforeFullScreen : Window.FullScreen
    }

    width: 1280
    height: 720
    minimumWidth: 320
    minimumHeight: 240
    visible: true
    title: root.replaying ? qsTr("%1 – Hudscope").arg(root.session.recordings.openName) : "Hudscope"
    color: Theme.background
    font.pixelSize: Theme.bodyFont
    // For what Qt draws itself, such as its file dialog.
    palette {
        window: Theme.surface
        windowText: Theme.text
        base: Theme.inset
        alternateBase: Theme.surface
        text: Theme.text
        placeholderText: Theme.dimText
        button: Theme.raised
        buttonText: Theme.text
        brightText: Theme.background
        light: Theme.raised
        midlight: Theme.line
        mid: Theme.line
        dark: Theme.dimText
        shadow: Theme.scrim
        highlight: Theme.accent
        highlightedText: Theme.background
        toolTipBase: Theme.raised
        toolTipText: Theme.text
    }

    Binding {
        target: Theme
        property: "scale"
        value: Math.max(1, Math.min(Math.max(root.width, root.height) / 1600, Math.min(root.width, root.height) / 900))
    }
    Binding {
        target: root.session.alertNotifier
        property: "fullScreen"
        value: root.fullScreen && root.session.page === Session.ShowsMonitor
    }
    Binding {
        target: root.session.overlayOutput
        property: "previewing"
        value: root.session.page === Session.ShowsLayout && !root.minimized
    }
    Binding {
        target: root.session.monitor
        property: "unseen"
        value: root.minimized
    }
    LayoutEditor {
        id: layoutEditor

        editor: root.session.editor
        screen: root.session.editedScreen
    }
    Speaker {
        alertNotifier: root.session.alertNotifier
        voice: root.session.voice
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        TopBar {
            Layout.fillWidth: true
            // In full screen it is for the HUD alone, until the pointer comes looking.
            visible: !root.fullScreen || root.session.page !== Session.ShowsMonitor || pointer.nearTop || popups.anyOpen
                     || root.session.monitor.focused === null
            session: root.session
            fullScreen: root.fullScreen
            onFullScreenToggled: root.toggleFullScreen()
            onPopupRequested: name => popups.show(name)
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Lazy {
                // Its bindings and animations would run on while nobody can see it.
                active: root.session.page === Session.ShowsMonitor && !root.minimized
                delegate: MonitorPage {
                    anchors.fill: parent
                    anchors.rightMargin: root.pageMargin
                    session: root.session
                    onPopupRequested: name => popups.show(name)
                }
            }
            Lazy {
                active: root.session.page === Session.ShowsLayout
                onItemRemoved: {
                    layoutEditor.endDrag()
                    layoutEditor.select("")
                }
                delegate: LayoutPage {
                    anchors.fill: parent
                    session: root.session
                    arranger: layoutEditor
                    onPopupRequested: name => popups.show(name)
                }
            }
            Lazy {
                active: root.session.inspecting
                delegate: InspectorPage {
                    anchors.fill: parent
                    anchors.rightMargin: root.pageMargin
                    inspector: root.session.inspector
                    onCopyRequested: text => root.session.actions.copy(text)
                }
            }
            Lazy {
                active: root.showsContents
                delegate: ContentsPanel {
                    anchors.fill: parent
                    anchors.margins: Theme.gap
                    anchors.leftMargin: Math.max(Theme.gap, root.width - root.contentsWidth)
                    z: 1
                    session: root.session
                    covers: root.contentsCover
                    onPopupRequested: name => popups.show(name)
                }
            }
        }
        Lazy {
            active: root.hasPlaybackBar
            delegate: PlaybackBar {
                Layout.fillWidth: true
                controls: root.session.controls
                contents: root.session.inspector.contents
                onTimeRequested: popups.show("time")
                onLiveRequested: root.replaying ? root.session.recordings.close() : root.session.controls.goToEnd()
            }
        }

        HoverHandler {
            id: pointer

            readonly property bool nearTop: pointer.hovered && pointer.point.position.y < 1.5 * Theme.controlHeight

            enabled: root.fullScreen
        }
    }
    // What is done in a dialog is answered here, and only a popup takes clicks above one. It has no
    // size, so that it takes no others.
    Popup {
        x: Math.round(root.width / 2)
        y: root.height - (root.hasPlaybackBar ? 7 : 2) * Theme.gap
        z: 100
        width: 0
        height: 0
        padding: 0
        visible: true
        closePolicy: Popup.NoAutoClose
        background: null

        NoticeStack {
            x: -Math.round(width / 2)
            y: -height
            width: Math.min(root.width - 4 * Theme.gap, 80 * Theme.gap)
            notices: root.session.notices
        }
    }
    FileDrop {
        anchors.fill: parent
        onFileDropped: file => root.session.actions.openOrImport(file)
    }
    Connections {
        function onEffectEntryWanted(tag: string): void {
            popups.edit("effects", root.session.editor.addEffectEntry(tag))
        }

        function onBarWanted(attribute: string): void {
            root.session.declarations.gather()
            popups.edit("bars", root.session.editor.addBar(attribute, root.session.declarations.maximumOf(attribute)))
        }

        function onOverridesWanted(): void {
            popups.edit("names", -1)
        }

        target: root.session.inspector.tree
    }
    Popups {
        id: popups

        objectName: "popups"
        anchors.fill: parent
        session: root.session
    }
    WindowShortcuts {
        session: root.session
        fullScreen: root.fullScreen
        onFullScreenToggled: root.toggleFullScreen()
        onPopupRequested: name => popups.show(name)
    }
}
