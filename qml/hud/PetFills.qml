import QtQuick
import Hudscope.Models

// The pet's health, the bonus over it on its own scale, and the flash of a pulse.
Item {
    id: root

    required property PetHealthBar pet
    property real radius

    anchors.fill: parent

    BarFill {
        fill: root.pet.percent
        color: Theme.pet
        radius: root.radius
        leavesTrail: false
    }
    BarFill {
        anchors.topMargin: 0.45 * root.height
        visible: root.pet.percentBonus !== null
        fill: root.pet.percentBonus ?? 0
        color: Theme.bonus
        radius: root.radius
        leavesTrail: false
    }
    Rectangle {
        id: flash

        objectName: "petFlash"
        anchors.fill: parent
        radius: root.radius
        opacity: 0
        visible: flash.opacity > 0
    }
    // Without animations the flash is still shown, as two frames.
    SequentialAnimation {
        id: fade

        NumberAnimation {
            target: flash
            property: "opacity"
            from: 0.9
            to: 0
            duration: Theme.linger
        }
        ScriptAction {
            script: root.pet.resetPulse()
        }
    }
    Timer {
        id: blink

        interval: 300
        onTriggered: fade.restart()
    }
    Connections {
        function onPulsed(pulse: int): void {
            flash.color = pulse === 1 ? Theme.positive : Theme.negative
            flash.opacity = 0.9
            if (Theme.animates)
                fade.restart()
            else
                blink.restart()
        }

        target: root.pet
    }
}
