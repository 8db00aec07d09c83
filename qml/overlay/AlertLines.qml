pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

Column {
    id: root

    required property AlertList alerts
    required property real unit

    spacing: Math.round(4 * root.unit)

    SafeRepeater {
        model: root.alerts
        delegate: Row {
            id: line

            required property string message

            x: Math.round((root.width - line.width) / 2)
            spacing: Math.round(8 * root.unit)

            AirIcon {
                anchors.verticalCenter: parent.verticalCenter
                name: "ui/warning"
                color: Theme.warning
                size: 20 * root.unit
            }
            AirText {
                width: Math.min(implicitWidth, root.width - 28 * root.unit)
                height: Math.round(36 * root.unit)
                text: line.message
                size: 20 * root.unit
                weight: Font.Bold
            }
        }
    }
}
