import QtQuick

// Makes its delegate, a popup, on `open()`, and drops it on `drop()`. A popup must not be destroyed
// from within its own handler, hence the wait.
Item {
    id: root

    property alias delegate: maker.delegate

    function open(): void {
        later.stop()
        maker.active = false
        maker.active = true
    }

    function drop(): void {
        later.restart()
    }

    Instantiator {
        id: maker

        active: false
    }
    Timer {
        id: later

        interval: 0
        onTriggered: maker.active = false
    }
}
