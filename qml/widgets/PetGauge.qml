import QtQuick
import Hudscope.Models

LayeredGauge {
    id: root

    required property PetHealthBar pet

    layers: root.pet.layers
    Accessible.name: root.pet.name
    Accessible.description: root.pet.valueText

    PulseFlash {
        id: flash

        anchors.fill: parent
        z: 1
        radius: root.round ? root.width / 2 : root.curve
        look: root.look
        onFaded: root.pet.resetPulse()
    }
    Connections {
        function onPulsed(pulse: int): void {
            flash.show(pulse)
        }

        target: root.pet
    }
}
