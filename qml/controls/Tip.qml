pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Hudscope.Items

// A tooltip that costs nothing until it is wanted, and keeps its text plain.
Item {
    id: root

    property string text
    property bool shown

    anchors.fill: parent
    Component.onCompleted: RemovalGuard.setOnRemoval(root, "shown", false)

    Instantiator {
        active: root.shown && root.text !== ""
        // Or its delay may still run out, with no window left to open in.
        onObjectRemoved: (index, object) => (object as ToolTip)?.close()
        delegate: ToolTip {
            id: tip

            parent: root
            visible: true
            delay: 400
            padding: Theme.gap
            width: Math.min(tip.implicitWidth, 40 * Theme.gap)
            closePolicy: Popup.NoAutoClose
            contentItem: Paragraph {
                text: root.text
                color: Theme.text
                size: Theme.smallFont
            }
            background: Rectangle {
                color: Theme.raised
                border.color: Theme.line
                radius: Theme.radius
            }
        }
    }
}
