import QtQuick

// One fill of a bar. It eases to its value, and what it loses lingers as a trail.
Item {
    id: root

    required property real fill
    required property color color
    property real radius
    property bool eases: true
    property bool leavesTrail: true
    property real eased: root.fill
    property real trailing: root.fill

    anchors.fill: parent

    Behavior on eased {
        enabled: Theme.animates && root.visible && root.eases

        NumberAnimation {
            duration: Theme.motion
            easing.type: Easing.OutCubic
        }
    }
    Behavior on trailing {
        id: trailBehavior

        enabled: Theme.animates && root.visible && root.leavesTrail

        NumberAnimation {
            // Only a loss is worth the frames. Linear, so that a stream of losses cannot pin it down.
            duration: trailBehavior.targetValue < root.trailing ? Theme.linger : 0
        }
    }

    Rectangle {
        visible: root.leavesTrail && root.trailing > root.fill
        width: root.width * root.trailing
        height: root.height
        radius: root.radius
        color: Theme.trail
    }
    Rectangle {
        width: root.width * root.eased
        height: root.height
        radius: root.radius
        color: root.color
    }
}
