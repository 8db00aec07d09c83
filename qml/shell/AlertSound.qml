import QtQuick
import QtMultimedia

// Plays once. It is in a file of its own, so that Qt Multimedia is loaded only with the first sound.
SoundEffect {
    id: root

    Component.onCompleted: root.play()
}
