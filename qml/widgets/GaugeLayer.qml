pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Items
import Hudscope.Models

// One fill of a gauge. It eases to its value, and what the first one loses lingers as a trail.
Item {
    id: root

    required property HudLook look
    property bool round
    property bool bare
    property real curve
    property bool eases
    property bool trails
    property real fill
    property string paint
    property bool faint
    property bool half
    property real eased: root.fill
    property real trailing: root.fill

    readonly property color color: root.look.paint(root.paint, root.faint ? 0.4 : 1)
    // A step of under two pixels, as from regeneration, is not worth the frames of easing.
    readonly property real leastStep: 2 / Math.max(1, (root.round ? 3 : 1) * root.width)

    objectName: "layer"
    anchors.fill: parent
    z: root.half ? 0 : -root.fill
    visible: !root.bare

    Behavior on eased {
        id: easeBehavior

        enabled: root.eases && root.look.animates && root.visible

        NumberAnimation {
            duration: Math.abs(easeBehavior.targetValue - root.eased) < root.leastStep ? 0 : root.look.motion
            easing.type: Easing.OutCubic
        }
    }
    Behavior on trailing {
        id: trailBehavior

        enabled: root.trails && root.look.animates && root.visible

        NumberAnimation {
            // Only a loss is worth the frames. Linear, so that a stream of losses cannot pin it down.
            duration: trailBehavior.targetValue < root.trailing - root.leastStep ? root.look.linger : 0
        }
    }

    Rectangle {
        visible: root.trails && root.trailing > root.fill
        width: root.trails ? root.width * root.trailing : 0
        height: root.height
        radius: root.curve
        color: root.look.paint("trail")
    }
    Rectangle {
        visible: !root.round
        y: root.half ? Math.round(0.45 * root.height) : 0
        width: Math.round(root.width * root.eased)
        height: root.height - y
        radius: root.curve
        color: root.color
    }
    Lazy {
        active: root.round
        delegate: RingArc {
            anchors.fill: parent
            anchors.margins: root.half ? root.curve : 0
            thickness: (root.half ? 0.43 : 1) * root.curve
            fill: root.eased
            color: root.color
        }
    }
}
