pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic

// A tooltip that costs nothing until it is wanted, and keeps its text plain.
Item {
    id: root

    property string text
    property bool shown

    anchors.fill: parent

    Instantiator {
        id: maker

        active: root.shown && root.text !== ""
        // For the reason that SafeRepeater gives.
        Component.onDestruction: maker.active = false
        delegate: ToolTip {
            id: tip

            parent: root
            visible: true
            delay: 400
            padding: Theme.gap
            width: Math.min(tip.implicitWidth, 40 * Theme.gap)
            closePolicy: Popup.NoAutoClose
            // Or its delay may still run out, with no window left to open in.
            Component.onDestruction: tip.close()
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
