import QtQuick
import QtQuick.Layouts
import Hudscope.App

// The chosen game: its files, the steps by hand, and whether it has been heard from.
ColumnLayout {
    id: root

    required property GameSetup setup

    signal copyRequested(text: string)
    signal backRequested
    signal editRequested
    signal done

    function takeFocus(): void {
        if (root.setup.feed.exists)
            feedPanel.takeFocus()
        else if (!root.setup.hasFiles)
            root.forceActiveFocus(Qt.TabFocusReason)
        else if (root.setup.folder === "")
            folder.takeFocus()
        else
            files.takeFocus()
    }

    spacing: 1.5 * Theme.gap
    Accessible.role: Accessible.Pane
    Accessible.name: root.setup.name

    FeedPanel {
        id: feedPanel

        visible: root.setup.feed.exists
        feed: root.setup.feed
        onEditRequested: root.editRequested()
        onRemoved: root.backRequested()
    }
    GameFolder {
        id: folder

        visible: root.setup.hasFiles
        setup: root.setup
    }
    GameFiles {
        id: files

        visible: root.setup.changes.count > 0
        setup: root.setup
    }
    Paragraph {
        visible: root.setup.config !== ""
        text: qsTr("Or save this yourself, as %1 in the game's folder:").arg(root.setup.configPath)
    }
    CodeBox {
        visible: root.setup.config !== ""
        text: root.setup.config
        onCopyRequested: text => root.copyRequested(text)
    }
    GameSteps {
        visible: root.setup.steps.count > 0
        steps: root.setup.steps
        onCopyRequested: text => root.copyRequested(text)
    }
    RowLayout {
        spacing: Theme.gap

        FlatButton {
            objectName: "allGames"
            text: qsTr("All games")
            iconName: "ui/chevron-left"
            framed: true
            onClicked: root.backRequested()
        }
        Icon {
            visible: root.setup.progress !== ""
            name: root.setup.connected ? "ui/check" : "ui/live"
            color: progress.color
        }
        Paragraph {
            id: progress

            text: root.setup.progress
            color: root.setup.connected ? Theme.positive : Theme.dimText
            Accessible.role: Accessible.StaticText
            Accessible.name: progress.text
        }
        FlatButton {
            objectName: "setupDone"
            text: qsTr("Done")
            primary: root.setup.connected
            framed: true
            onClicked: root.done()
        }
    }
}
