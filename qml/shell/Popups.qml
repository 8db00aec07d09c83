pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Dialogs
import Hudscope.App

// The window's dialogs, one at a time, each made only while it is open.
Item {
    id: root

    required property Session session
    property string current
    readonly property bool anyOpen: root.current !== ""

    function show(name: string): void {
        root.current = name === "open" && root.session.preferences.recentFiles.count === 0 ? "browse" : name
    }

    function dismiss(name: string): void {
        if (root.current === name)
            root.current = ""
    }

    Instantiator {
        active: root.current === "open"
        delegate: OpenSheet {
            parent: root
            files: root.session.preferences.recentFiles
            onChosen: path => root.session.recordings.open(path)
            onBrowseRequested: Qt.callLater(root.show, "browse")
            onClosed: root.dismiss("open")
        }
    }
    Lazy {
        active: root.current === "browse"
        delegate: Item {
            Component.onCompleted: Qt.callLater(dialog.open)

            FileDialog {
                id: dialog

                title: qsTr("Open a recording")
                nameFilters: [qsTr("Recordings (*.jsonl *.json *.gz)"), qsTr("All files (*)")]
                onAccepted: {
                    root.session.recordings.openUrl(dialog.selectedFile)
                    Qt.callLater(root.dismiss, "browse")
                }
                onRejected: Qt.callLater(root.dismiss, "browse")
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
            onPopupRequested: name => Qt.callLater(root.show, name)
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
