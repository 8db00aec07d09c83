import QtQuick

// The flash of a pet's pulse. Without animations it is still shown, as two frames.
Rectangle {
    id: root

    signal faded

    function show(pulse: int): void {
        root.color = pulse === 1 ? Theme.positive : Theme.negative
        root.opacity = 0.9
        if (Theme.animates)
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
            duration: Theme.linger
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
