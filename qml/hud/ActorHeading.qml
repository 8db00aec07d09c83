import QtQuick
import QtQuick.Layouts
import Hudscope.Models

RowLayout {
    id: root

    required property ActorModel actor
    property bool pinned

    signal unpinned

    spacing: Theme.gap

    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        PlainLabel {
            id: name

            objectName: "focusName"
            width: parent.width
            height: (root.actor.caption === "" ? 1 : 0.64) * parent.height
            text: root.actor.name
            size: 0.58 * parent.height
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Math.max(Theme.smallestFont, 0.36 * parent.height)
            color: root.actor.stale || root.actor.dead ? Theme.dimText : Theme.text
            font.weight: Font.Bold
        }
        PlainLabel {
            y: name.height
            width: parent.width
            height: parent.height - name.height
            text: root.actor.caption
            size: 0.26 * parent.height
            color: Theme.dimText
        }
    }
    StatusChip {
        actor: root.actor
        size: 0.26 * root.height
    }
    FlatButton {
        objectName: "unpin"
        visible: root.pinned
        text: qsTr("Follow the game's focus again")
        hint: "0"
        iconName: "ui/pin"
        showsText: false
        highlighted: true
        onClicked: root.unpinned()
    }
}
