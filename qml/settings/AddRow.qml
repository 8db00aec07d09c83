import QtQuick
import QtQuick.Layouts

// Takes a name, typed or chosen from those that the games have declared.
RowLayout {
    id: root

    required property string placeholder
    required property list<string> suggestions

    signal added(name: string)

    function add(): void {
        const name = field.text.trim()
        field.text = ""
        if (name !== "")
            root.added(name)
    }

    spacing: Theme.gap / 2

    InputField {
        id: field

        objectName: "newName"
        Layout.fillWidth: true
        placeholderText: root.placeholder
        onAccepted: root.add()
    }
    SmallButton {
        enabled: field.text.trim() !== ""
        text: qsTr("Add")
        iconName: "ui/plus"
        primary: true
        onClicked: root.add()
    }
    MenuButton {
        objectName: "addFromGame"
        visible: root.suggestions.length > 0
        implicitHeight: 3.5 * Theme.gap
        text: qsTr("From the game")
        iconName: "ui/chevron-down"
        framed: true
        labels: root.suggestions
        onPicked: index => root.added(root.suggestions[index])
    }
}
