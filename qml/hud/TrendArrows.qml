pragma ComponentBehavior: Bound

import QtQuick

// One arrow for a slow change and two for a fast one.
Row {
    id: root

    required property int trend
    required property real size

    visible: root.trend !== 0
    spacing: -0.15 * root.size
    Accessible.role: Accessible.StaticText
    Accessible.name: root.trend > 0 ? qsTr("Gaining health") : qsTr("Losing health")

    Repeater {
        model: Math.abs(root.trend)
        delegate: Icon {
            name: root.trend > 0 ? "ui/trend-up" : "ui/trend-down"
            color: root.trend > 0 ? Theme.positive : Theme.negative
            size: root.size
        }
    }
}
