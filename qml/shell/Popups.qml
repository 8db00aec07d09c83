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

    Loader {
        active: root.current === "open"
        sourceComponent: OpenSheet {
            parent: root
            files: root.session.preferences.recentFiles
            onChosen: path => root.session.recordings.open(path)
            onBrowseRequested: Qt.callLater(root.show, "browse")
            onClosed: root.dismiss("open")
        }
    }
    Loader {
        anchors.fill: parent
        active: root.current === "browse"
        sourceComponent: Item {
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
    Loader {
        active: root.current === "save"
        sourceComponent: SaveSheet {
            parent: root
            session: root.session
            onClosed: root.dismiss("save")
        }
    }
    Loader {
        active: root.current === "settings"
        sourceComponent: SettingsSheet {
            parent: root
            preferences: root.session.preferences
            onPopupRequested: name => Qt.callLater(root.show, name)
            onDemoRequested: root.session.playDemo()
            onClosed: root.dismiss("settings")
        }
    }
    Loader {
        active: root.current === "connect"
        sourceComponent: ConnectSheet {
            parent: root
            session: root.session
            onClosed: root.dismiss("connect")
        }
    }
    Loader {
        active: root.current === "keys"
        sourceComponent: KeysSheet {
            parent: root
            onClosed: root.dismiss("keys")
        }
    }
}
