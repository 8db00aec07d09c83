import QtQuick
import QtMultimedia
import Hudscope.App

// Starts a sound, or says that there is nothing to play it on. Qt would pretend to play it.
MediaDevices {
    id: root

    required property AlertNotifier alertNotifier

    function start(file: url, play: var): void {
        if (root.audioOutputs.length === 0)
            root.alertNotifier.noteSoundFailure(file, qsTr("No speaker or headphones were found."))
        else
            play()
    }
}
