import QtQuick
import Hudscope.Models

// The screen's edge flashes twice when an alert fires, slowly enough to be safe for people whom
// flicker harms. With reduced motion it is a steady border instead.
Rectangle {
    id: root

    required property LayoutModel layout
    required property HudLook look
    property real glow

    objectName: "alertFlash"
    visible: root.opacity > 0
    opacity: root.look.animates ? root.glow : root.layout.flashing ? 0.8 : 0
    color: Theme.clear
    border.color: root.look.paint("negative")
    border.width: Math.max(3, Math.min(root.width, root.height) / (root.look.animates ? 50 : 140))

    SequentialAnimation {
        id: pulses

        loops: 2

        NumberAnimation {
            target: root
            property: "glow"
            to: 0.9
            duration: 120
        }
        NumberAnimation {
            target: root
            property: "glow"
            to: 0
            duration: 480
        }
    }
    Connections {
        function onFlashed(): void {
            if (root.look.animates && !pulses.running)
                pulses.start()
        }

        target: root.layout
    }
}
