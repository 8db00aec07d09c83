import QtQuick
import QtMultimedia
import Hudscope.App

// Plays one of the user's files once, for ten seconds at most.
MediaPlayer {
    id: root

    required property AlertNotifier alertNotifier
    readonly property SoundStarter starter: SoundStarter { alertNotifier: root.alertNotifier }
    readonly property Timer limit: Timer {
        interval: 10000
        running: true
        onTriggered: root.stop()
    }

    audioOutput: AudioOutput {}
    onErrorOccurred: (error, cause) => root.alertNotifier.noteSoundFailure(root.source, cause)
    Component.onCompleted: root.starter.start(root.source, () => root.play())
}
