pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.App

// The window's dialogs, one at a time, each made only while it is open.
Item {
    id: root

    required property Session session
    property string current
    property string next
    property string section: "general"
    property int openItem: -1
    readonly property bool anyOpen: root.current !== ""

    function show(name: string): void {
        root.next = name === "open" && root.session.preferences.recentFiles.count === 0 ? "browse" : name
        change.restart()
    }

    function edit(section: string, index: int): void {
        root.section = section
        root.openItem = index
        root.show("settings")
    }

    function dismiss(name: string): void {
        if (root.next === name)
            root.show("")
    }

    Connections {
        function onFeedAdded(): void {
            root.show("connect")
        }

        target: root.session.actions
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
        delegate: FilePicker {
            shown: true
            title: qsTr("Open a recording")
            nameFilters: [qsTr("Recordings and logs (*.jsonl *.json *.txt *.gz)"), qsTr("All files (*)")]
            onPicked: file => root.session.actions.openOrImport(file)
            onFinished: root.dismiss("browse")
        }
    }
    Instantiator {
        active: root.current === "save" || root.current === "report"
        delegate: SaveSheet {
            parent: root
            session: root.session
            suffix: root.current === "report" ? ".html" : ".hud.jsonl"
            onClosed: {
                root.dismiss("save")
                root.dismiss("report")
            }
        }
    }
    Instantiator {
        active: root.current === "time"
        delegate: TimeSheet {
            parent: root
            controls: root.session.controls
            onClosed: root.dismiss("time")
        }
    }
    Instantiator {
        active: root.current === "settings"
        delegate: SettingsSheet {
            parent: root
            session: root.session
            section: root.section
            openItem: root.openItem
            onPopupRequested: name => root.show(name)
            onClosed: {
                root.section = "general"
                root.openItem = -1
                root.dismiss("settings")
            }
        }
    }
    Instantiator {
        active: root.current === "phone"
        delegate: PhoneSheet {
            parent: root
            session: root.session
            onClosed: root.dismiss("phone")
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
        active: root.current === "presets"
        delegate: PresetSheet {
            parent: root
            session: root.session
            onClosed: root.dismiss("presets")
        }
    }
    Instantiator {
        active: root.current === "match"
        delegate: MatchSheet {
            parent: root
            session: root.session
            onClosed: root.dismiss("match")
        }
    }
    Binding {
        target: root.session.summaries
        property: "listed"
        value: root.current === "summaries"
    }
    Instantiator {
        active: root.current === "summaries"
        delegate: SummariesSheet {
            parent: root
            session: root.session
            onClosed: root.dismiss("summaries")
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
