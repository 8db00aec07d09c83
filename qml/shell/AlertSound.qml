import QtQuick
import QtMultimedia
import Hudscope.App

// Plays once. It is in a file of its own, so that Qt Multimedia is loaded only with the first sound.
SoundEffect {
    id: root

    required property AlertNotifier alertNotifier
    readonly property SoundStarter starter: SoundStarter { alertNotifier: root.alertNotifier }

    Component.onCompleted: root.starter.start(root.source, () => root.play())
}
