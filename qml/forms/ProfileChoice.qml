import QtQuick
import QtQuick.Layouts
import Hudscope.App

FormRow {
    id: root

    required property Profiles profiles
    readonly property list<string> names: root.profiles.names

    label: qsTr("Profile")

    Dropdown {
        objectName: "profileChoice"
        Layout.fillWidth: true
        labels: root.names
        current: Words.positionOf(root.names, root.profiles.active)
        Accessible.name: root.label
        onPicked: index => root.profiles.choose(root.names[index])
    }
}
