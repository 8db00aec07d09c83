import QtQuick
import QtMultimedia
import Hudscope.App

// Plays once. It is in a file of its own, so that Qt Multimedia is loaded only with the first sound.
SoundEffect {
    id: root

    required property AlertNotifier alertNotifier
    readonly property MediaDevices devices: MediaDevices {}

    Component.onCompleted: {
        // Qt would pretend to play it.
        if (root.devices.audioOutputs.length === 0)
            root.alertNotifier.noteSoundFailure(root.source, qsTr("No speaker or headphones were found."))
        else
            root.play()
    }
}
