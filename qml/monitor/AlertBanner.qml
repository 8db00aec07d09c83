pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

// The alerts in force, side by side while they fit.
Row {
    id: root

    required property AlertList alerts
    required property real room
    required property real size
    readonly property int shown: Math.max(1, Math.min(root.alerts.count, Math.floor(root.room / (9 * root.size))))

    spacing: Theme.gap / 2

    SafeRepeater {
        model: root.alerts
        delegate: Rectangle {
            id: pill

            required property int index
            required property string message

            objectName: "alert"
            visible: pill.index < root.shown
            width: Math.min(root.room / root.shown - root.spacing, label.x + Math.ceil(label.implicitWidth) + 0.8 * root.size)
            height: Math.round(1.8 * root.size)
            radius: pill.height / 2
            color: Theme.negative
            Accessible.role: Accessible.AlertMessage
            Accessible.name: pill.message

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                x: Math.round(0.6 * root.size)
                name: "ui/warning"
                color: Theme.background
                size: root.size
            }
            PlainLabel {
                id: label

                x: Math.round(2 * root.size)
                width: pill.width - label.x - 0.6 * root.size
                height: pill.height
                text: pill.message
                size: root.size
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.smallestFont
                color: Theme.background
                font.weight: Font.Bold
            }
        }
    }
}
