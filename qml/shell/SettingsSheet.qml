import QtQuick
import QtQuick.Layouts
import Hudscope.App

Sheet {
    id: root

    required property Preferences preferences

    signal popupRequested(name: string)
    signal demoRequested

    title: qsTr("Settings")

    Toggle {
        text: qsTr("Animate bars and flashes")
        on: root.preferences.animates
        onClicked: root.preferences.animates = !root.preferences.animates
    }
    NumberField {
        label: qsTr("Minutes of rolling history")
        value: root.preferences.historyMinutes
        maximum: 10080
        onEdited: value => root.preferences.historyMinutes = value
    }
    NumberField {
        label: qsTr("Megabytes of disk that it may take")
        value: root.preferences.historyMegabytes
        onEdited: value => root.preferences.historyMegabytes = value
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.gap

        FlatButton {
            text: qsTr("Connect a game")
            iconName: "ui/link"
            framed: true
            onClicked: root.popupRequested("connect")
        }
        FlatButton {
            text: qsTr("Play the demo")
            iconName: "ui/play"
            framed: true
            onClicked: {
                root.demoRequested()
                root.close()
            }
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
