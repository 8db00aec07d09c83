pragma ComponentBehavior: Bound

import QtQuick

// A bar's layers, later over earlier.
Rectangle {
    id: root

    required property list<real> fills
    required property list<string> paints
    required property real unit
    property bool hasHalfLayer
    property bool leavesTrail: true

    radius: Math.min(3 * root.unit, root.height / 2)
    color: Theme.tint(Theme.inset, 0.8)

    Rectangle {
        anchors.fill: parent
        anchors.margins: -1
        radius: root.radius + 1
        color: Theme.clear
        border.color: Theme.halo
    }
    SafeRepeater {
        model: root.fills.length
        delegate: BarFill {
            required property int index

            anchors.topMargin: root.hasHalfLayer && index === root.fills.length - 1 ? Math.round(0.45 * root.height) : 0
            fill: root.fills[index] ?? 0
            color: Theme.paint(root.paints[index] ?? "accent")
            radius: root.radius
            leavesTrail: root.leavesTrail && index === 0
        }
    }
}
