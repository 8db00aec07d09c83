import QtQuick
import QtQuick.Layouts
import Hudscope.App

ColumnLayout {
    id: root

    required property Preferences preferences
    required property Residence residence
    readonly property list<string> languages: ["", "en", "de", "ja"]

    signal popupRequested(name: string)
    signal demoRequested

    spacing: 1.5 * Theme.gap

    FormRow {
        label: qsTr("Language")

        Dropdown {
            objectName: "language"
            Layout.fillWidth: true
            labels: [qsTr("The system's"), "English", "Deutsch", "日本語"]
            current: Words.positionOf(root.languages, root.preferences.language)
            Accessible.name: qsTr("Language")
            onPicked: index => root.preferences.language = root.languages[index]
        }
    }
    Hint {
        text: qsTr("The German and Japanese translations are machine-made.")
    }
    Toggle {
        text: qsTr("Animate bars and flashes")
        on: root.preferences.animates
        onClicked: root.preferences.animates = !root.preferences.animates
    }
    NumberField {
        label: qsTr("Minutes of history")
        value: root.preferences.historyMinutes
        maximum: 10080
        onEdited: value => root.preferences.historyMinutes = value
    }
    NumberField {
        label: qsTr("Megabytes of disk that it may take")
        value: root.preferences.historyMegabytes
        onEdited: value => root.preferences.historyMegabytes = value
    }
    ResidenceForm {
        visible: root.residence.possible
        residence: root.residence
    }
    ButtonFlow {
        FlatButton {
            text: qsTr("Connect a game")
            iconName: "ui/link"
            framed: true
            onClicked: root.popupRequested("connect")
        }
        FlatButton {
            text: qsTr("Show on my phone")
            iconName: "ui/phone"
            framed: true
            onClicked: root.popupRequested("phone")
        }
        FlatButton {
            text: qsTr("Match summaries")
            hint: "Ctrl+H"
            iconName: "ui/plot"
            framed: true
            onClicked: root.popupRequested("summaries")
        }
        FlatButton {
            text: qsTr("Play the demo")
            iconName: "ui/play"
            framed: true
            onClicked: root.demoRequested()
        }
        FlatButton {
            text: qsTr("Shortcuts")
            hint: "F1"
            iconName: "ui/keyboard"
            framed: true
            onClicked: root.popupRequested("keys")
        }
    }
}
