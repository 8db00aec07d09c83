pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

// The focused character as the HUD shows it at the cursor.
Card {
    id: root

    required property Face face

    PlainLabel {
        anchors.fill: parent
        visible: root.face.focus.count === 0
        text: qsTr("No character at this moment")
        color: Theme.dimText
        horizontalAlignment: Text.AlignHCenter
    }
    Repeater {
        model: root.face.focus
        delegate: FocusPanel {
            width: root.width
            height: root.height
            pinned: root.face.pinned
            onUnpinned: root.face.followTheGame()
        }
    }
}
