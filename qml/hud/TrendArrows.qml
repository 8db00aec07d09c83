pragma ComponentBehavior: Bound

import QtQuick

// One arrow for a slow change and two for a fast one.
Item {
    id: root

    required property int trend
    required property real size

    visible: root.trend !== 0
    width: root.size
    height: root.size
    Accessible.role: Accessible.StaticText
    Accessible.name: root.trend > 0 ? qsTr("Gaining health") : qsTr("Losing health")

    SafeRepeater {
        model: Math.abs(root.trend)
        delegate: Icon {
            required property int index

            x: (root.size - size) / 2
            y: x + (index - (Math.abs(root.trend) - 1) / 2) * 0.42 * size
            name: root.trend > 0 ? "ui/trend-up" : "ui/trend-down"
            color: root.trend > 0 ? Theme.positive : Theme.negative
            size: 0.85 * root.size
        }
    }
}
