import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hudscope.App

Flickable {
    id: root

    required property Session session

    signal popupRequested(name: string)

    readonly property bool replaying: root.session.recordings.replaying
    readonly property bool hasSource: root.session.monitor.sources.count > 0
    readonly property bool roomy: root.height > 50 * Theme.gap

    objectName: "emptyScreen"
    contentHeight: column.height + 2 * Theme.gap
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {}

    ColumnLayout {
        id: column

        x: Math.round((root.width - column.width) / 2)
        y: Math.max(Theme.gap, Math.round(0.45 * (root.height - column.height)))
        width: Math.min(root.width - 4 * Theme.gap, 82 * Theme.gap)
        spacing: (root.roomy ? 2 : 1) * Theme.gap

        Image {
            Layout.alignment: Qt.AlignHCenter
            visible: root.roomy
            source: "qrc:/hudscope.svg"
            sourceSize.width: 11 * Theme.gap
        }
        Paragraph {
            text: root.replaying ? qsTr("No character at this moment") : root.hasSource ? qsTr("Waiting for a character") : qsTr("Waiting for a game")
            size: (root.roomy ? 1 : 0.8) * Theme.titleFont
            color: Theme.text
            font.weight: Font.Bold
            horizontalAlignment: Text.AlignHCenter
        }
        Paragraph {
            text: {
                if (root.replaying)
                    return qsTr("Drag the slider below to another moment of the recording.")
                if (root.hasSource)
                    return qsTr("A game has been heard from. Its HUD appears here once a match begins.")
                if (root.session.address === "")
                    return qsTr("Hudscope's port is not open, so no game can reach this window.")
                return qsTr("Hudscope is listening on %1. A HUD appears here as soon as a game sends one.").arg(root.session.address)
            }
            horizontalAlignment: Text.AlignHCenter
        }
        FlatButton {
            objectName: "skipToCharacter"
            Layout.alignment: Qt.AlignHCenter
            visible: root.replaying && root.session.controls.position < root.session.controls.firstCharacterAt
            text: qsTr("Skip to the first character")
            iconName: "ui/play"
            primary: true
            onClicked: root.session.controls.seek(root.session.controls.firstCharacterAt)
        }
        GridLayout {
            Layout.alignment: Qt.AlignHCenter
            visible: !root.replaying
            columns: column.width >= 55 * Theme.gap ? 3 : 1
            columnSpacing: Theme.gap / 2

            FlatButton {
                objectName: "playDemo"
                Layout.fillWidth: true
                text: qsTr("Play the demo")
                iconName: "ui/play"
                primary: !root.hasSource
                framed: true
                onClicked: root.session.actions.playDemo()
            }
            FlatButton {
                objectName: "connectGame"
                Layout.fillWidth: true
                text: qsTr("Connect a game")
                iconName: "ui/link"
                framed: true
                onClicked: root.popupRequested("connect")
            }
            FlatButton {
                Layout.fillWidth: true
                text: qsTr("Open a file")
                iconName: "ui/folder"
                framed: true
                onClicked: root.popupRequested("open")
            }
        }
        Paragraph {
            Layout.topMargin: Theme.gap
            visible: !root.replaying && !root.hasSource
            text: qsTr("Or push a bar from a terminal:")
            horizontalAlignment: Text.AlignHCenter
        }
        CodeBox {
            visible: !root.replaying && !root.hasSource
            text: root.session.pushCommand
            onCopyRequested: text => root.session.actions.copy(text)
        }
    }
}
