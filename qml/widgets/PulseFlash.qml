import QtQuick
import Hudscope.Models

// The flash of a pet's pulse. Without animations it is still shown, as two frames.
Rectangle {
    id: root

    required property HudLook look

    signal faded

    function show(pulse: int): void {
        root.color = pulse === 1 ? root.look.paint("positive") : root.look.paint("negative")
        root.opacity = 0.9
        if (root.look.animates)
            fade.restart()
        else
            blink.restart()
    }

    objectName: "petFlash"
    opacity: 0
    visible: root.opacity > 0

    SequentialAnimation {
        id: fade

        NumberAnimation {
            target: root
            property: "opacity"
            from: 0.9
            to: 0
            duration: root.look.linger
        }
        ScriptAction {
            script: root.faded()
        }
    }
    Timer {
        id: blink

        interval: 300
        onTriggered: fade.restart()
    }
}
