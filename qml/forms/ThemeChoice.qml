import QtQuick
import Hudscope.App

ChoiceSetting {
    id: root

    required property Profiles profiles

    function labelsOf(names: var): var {
        return Array.from(names, name => Words.theme(name))
    }

    key: "theme"
    label: qsTr("Theme")
    values: root.profiles.themes
    labels: root.labelsOf(root.values)
}
