pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App

ColumnLayout {
    id: root

    required property Session session
    required property Setting profile
    readonly property Setting colors: Setting { scope: root.profile; key: "colors" }
    readonly property list<string> roles: [
        "accent", qsTr("Accent"), "health", qsTr("Health"), "mana", qsTr("Mana"), "stamina", qsTr("Stamina"),
        "positive", qsTr("Buffs and gains"), "negative", qsTr("Debuffs and losses"), "warning", qsTr("Warnings"), "outline", qsTr("Neutral effects"),
        "pet", qsTr("Pet"), "bonus", qsTr("Pet's bonus"), "horse", qsTr("Horse"), "mount", qsTr("Mount"), "text", qsTr("Text"), "dimText", qsTr("Captions"),
        "background", qsTr("Background"), "surface", qsTr("Cards and plates"), "raised", qsTr("Buttons"), "inset", qsTr("Empty bars"),
        "line", qsTr("Lines"), "halo", qsTr("Outline on air"), "trail", qsTr("Trail of a loss"), "scrim", qsTr("Behind dialogs")
    ]

    function keep(): void {
        const saved = root.session.manager.saveTheme(name.text)
        if (saved === "")
            return
        name.text = ""
        root.session.editor.beginGesture()
        choice.setting.setText(saved)
        root.session.editor.reset("colors")
        root.session.editor.endGesture()
    }

    spacing: Theme.gap

    ThemeChoice {
        id: choice

        scope: root.profile
        profiles: root.session.profiles
    }
    Heading {
        text: qsTr("Your own colours")
    }
    Grid {
        id: grid

        Layout.fillWidth: true
        columns: Math.max(1, Math.floor(root.width / (22 * Theme.gap)))
        rowSpacing: Theme.gap / 2

        SafeRepeater {
            model: root.roles.length / 2
            delegate: RowLayout {
                id: cell

                required property int index
                readonly property string role: root.roles[2 * cell.index]
                readonly property Setting setting: Setting { scope: root.colors; key: cell.role }

                width: Math.floor(grid.width / grid.columns)
                spacing: Theme.gap

                ColorButton {
                    id: button

                    objectName: "color " + cell.role
                    text: root.roles[2 * cell.index + 1]
                    paint: cell.role
                    colorText: cell.setting.text
                    onPicked: colorText => colorText === "" ? cell.setting.remove() : cell.setting.setText(colorText)
                }
                Paragraph {
                    text: button.text
                    size: Theme.smallFont + 1
                    color: cell.setting.text === "" ? Theme.dimText : Theme.text
                }
            }
        }
    }
    InputField {
        id: name

        objectName: "themeName"
        Layout.fillWidth: true
        Layout.topMargin: Theme.gap
        placeholderText: qsTr("Name of a new theme")
        onAccepted: if (name.text.trim() !== "") root.keep()
    }
    ButtonFlow {
        FlatButton {
            enabled: name.text.trim() !== ""
            text: qsTr("Save as a theme")
            iconName: "ui/save"
            framed: true
            onClicked: root.keep()
        }
        FlatButton {
            text: qsTr("Reset the colours")
            iconName: "ui/reset"
            framed: true
            onClicked: root.session.editor.reset("colors")
        }
    }
}
