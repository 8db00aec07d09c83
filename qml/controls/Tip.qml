pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic

// A tooltip that costs nothing until it is wanted, and keeps its text plain.
Loader {
    id: root

    property string text
    property bool shown

    anchors.fill: parent
    active: root.shown && root.text !== ""
    sourceComponent: Item {
        ToolTip {
            visible: true
            delay: 400
            padding: Theme.gap
            width: Math.min(implicitWidth, 40 * Theme.gap)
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
