import QtQuick
import Hudscope.Models

// Why an actor's values stand still.
Rectangle {
    id: root

    required property ActorModel actor
    required property real size
    readonly property color tone: root.actor.stale ? Theme.warning : root.actor.dead ? Theme.negative : Theme.dimText

    visible: root.actor.statusText !== ""
    implicitWidth: row.implicitWidth + 1.2 * root.size
    implicitHeight: 1.8 * label.font.pixelSize
    radius: root.height / 2
    color: Theme.tint(root.tone, 0.16)

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 0.4 * root.size

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            name: root.actor.stale ? "ui/warning" : root.actor.dead ? "skull" : "ui/pause"
            color: root.tone
            size: label.font.pixelSize
        }
        PlainLabel {
            id: label

            text: root.actor.statusText
            size: root.size
            color: root.tone
            font.weight: Font.Medium
        }
    }
}
