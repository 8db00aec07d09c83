import QtQuick
import Hudscope.App

// Sounds and speech. Each is in a file of its own, so that its module is loaded only when it is
// first needed.
Item {
    id: root

    required property AlertNotifier alertNotifier
    required property Voice voice

    Loader {
        id: sound
    }
    Loader {
        id: speech
    }
    Connections {
        function onSoundWanted(file: url, isBuiltIn: bool): void {
            sound.source = ""
            sound.setSource(isBuiltIn ? "AlertSound.qml" : "OwnSound.qml", { "source": file, "alertNotifier": root.alertNotifier })
            if (sound.status === Loader.Error)
                root.alertNotifier.noteSoundFailure(file, qsTr("Qt Multimedia is not installed."))
        }

        target: root.alertNotifier
    }
    Connections {
        function onSpeechWanted(text: string): void {
            if (speech.status !== Loader.Null && speech.status !== Loader.Error)
                return
            if (speech.status === Loader.Null)
                speech.setSource("Speech.qml", { "speaker": root.voice, "first": text })
            if (speech.status === Loader.Error)
                root.voice.noteFailure(qsTr("Qt TextToSpeech is not installed."))
        }

        target: root.voice
    }
}
