import QtQuick

DropArea {
    id: root

    signal fileDropped(file: url)

    onEntered: drag => {
        drag.accepted = drag.hasUrls
    }
    onDropped: drop => {
        root.fileDropped(drop.urls[0])
        drop.accept(Qt.CopyAction)
    }

    Rectangle {
        anchors.fill: parent
        visible: root.containsDrag
        color: Theme.scrim
        border.color: Theme.accent
        border.width: 2 * Theme.hairline

        PlainLabel {
            anchors.centerIn: parent
            text: qsTr("Drop to open")
            size: Theme.titleFont
        }
    }
}
