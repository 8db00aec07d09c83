import QtQuick
import Hudscope.Models

// The pet's health, the bonus over it on its own scale, and the flash of a pulse.
Item {
    id: root

    required property PetHealthBar pet
    property real radius
    property bool eases: true
    property color tone: Theme.pet

    anchors.fill: parent

    BarFill {
        fill: root.pet.percent
        color: root.tone
        radius: root.radius
        eases: root.eases
        leavesTrail: false
    }
    BarFill {
        anchors.topMargin: 0.45 * root.height
        visible: root.pet.percentBonus !== null
        fill: root.pet.percentBonus ?? 0
        color: Theme.bonus
        radius: root.radius
        eases: root.eases
        leavesTrail: false
    }
    PulseFlash {
        id: flash

        anchors.fill: parent
        radius: root.radius
        onFaded: root.pet.resetPulse()
    }
    Connections {
        function onPulsed(pulse: int): void {
            flash.show(pulse)
        }

        target: root.pet
    }
}
