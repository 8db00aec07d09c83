import QtQuick
import Hudscope.App

Loader {
    id: root

    required property AlertNotifier alertNotifier

    Connections {
        function onSoundWanted(file: url): void {
            root.source = ""
            root.setSource("AlertSound.qml", { "source": file })
        }

        target: root.alertNotifier
    }
}
