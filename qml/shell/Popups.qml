pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Dialogs
import Hudscope.App

// The window's dialogs, one at a time, each made only while it is open.
Item {
    id: root

    required property Session session
    property string current
    property string next
    readonly property bool anyOpen: root.current !== ""

    function show(name: string): void {
        root.next = name === "open" && root.session.preferences.recentFiles.count === 0 ? "browse" : name
        change.restart()
    }

    function dismiss(name: string): void {
        if (root.next === name)
            root.show("")
    }

    // A dialog must not be destroyed from within its own handler.
    Timer {
        id: change

        interval: 0
        onTriggered: root.current = root.next
    }

    Instantiator {
        active: root.current === "open"
        delegate: OpenSheet {
            parent: root
            files: root.session.preferences.recentFiles
            onChosen: path => root.session.recordings.open(path)
            onBrowseRequested: root.show("browse")
            onClosed: root.dismiss("open")
        }
    }
    Lazy {
        active: root.current === "browse"
        delegate: Item {
            // The dialog needs a window, which a delegate does not have until it has been made.
            Timer {
                interval: 0
                running: true
                onTriggered: dialog.open()
            }

            FileDialog {
                id: dialog

                title: qsTr("Open a recording")
                nameFilters: [qsTr("Recordings (*.jsonl *.json *.gz)"), qsTr("All files (*)")]
                onAccepted: {
                    root.session.recordings.openUrl(dialog.selectedFile)
                    root.dismiss("browse")
                }
                onRejected: root.dismiss("browse")
            }
        }
    }
    Instantiator {
        active: root.current === "save"
        delegate: SaveSheet {
            parent: root
            session: root.session
            onClosed: root.dismiss("save")
        }
    }
    Instantiator {
        active: root.current === "settings"
        delegate: SettingsSheet {
            parent: root
            preferences: root.session.preferences
            onPopupRequested: name => root.show(name)
            onDemoRequested: root.session.playDemo()
            onClosed: root.dismiss("settings")
        }
    }
    Instantiator {
        active: root.current === "connect"
        delegate: ConnectSheet {
            parent: root
            session: root.session
            onClosed: root.dismiss("connect")
        }
    }
    Instantiator {
        active: root.current === "keys"
        delegate: KeysSheet {
            parent: root
            onClosed: root.dismiss("keys")
        }
    }
}
