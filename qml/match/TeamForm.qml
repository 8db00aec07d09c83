import QtQuick
import QtQuick.Layouts
import Hudscope.App

// A row of MatchEditor.teams.
ColumnLayout {
    id: root

    required property MatchEditor editor
    required property ProfileManager manager
    required property int index
    required property string name
    required property string gameName
    required property string logo
    required property string colorText
    required property string paint
    required property int wins
    required property bool canWin

    function focusName(): void {
        field.forceActiveFocus()
    }

    Layout.fillWidth: true
    Layout.preferredWidth: Theme.gap
    spacing: Theme.gap

    Heading {
        text: root.index === 0 ? qsTr("Left team") : qsTr("Right team")
    }
    RowLayout {
        spacing: Theme.gap / 2

        BoundField {
            id: field

            objectName: "teamName " + root.index
            Layout.fillWidth: true
            value: root.name
            placeholderText: root.gameName || qsTr("Name")
            Accessible.name: root.index === 0 ? qsTr("Left team") : qsTr("Right team")
            onEdited: text => root.editor.setTeam(root.index, "name", text.trim())
        }
        MenuButton {
            objectName: "loadTeam " + root.index
            visible: root.editor.savedNames.length > 0
            implicitHeight: 3.5 * Theme.gap
            text: qsTr("A saved team")
            iconName: "ui/chevron-down"
            showsText: false
            framed: true
            alignsRight: true
            labels: root.editor.savedNames
            onPicked: saved => root.editor.loadTeam(root.index, saved)
        }
        SmallButton {
            objectName: "saveTeam " + root.index
            enabled: field.text.trim() !== ""
            text: qsTr("Save the team for later matches")
            iconName: "ui/save"
            onClicked: root.editor.saveTeam(root.index)
        }
    }
    RowLayout {
        spacing: Theme.gap / 2

        ColorButton {
            objectName: "teamColor " + root.index
            text: qsTr("Colour")
            paint: root.paint
            colorText: root.colorText
            onPicked: colorText => root.editor.setTeam(root.index, "color", colorText)
        }
        PictureButton {
            Layout.fillWidth: true
            buttonName: "teamLogo " + root.index
            manager: root.manager
            picture: root.logo
            label: qsTr("Logo")
            onPicked: name => root.editor.setTeam(root.index, "logo", name)
        }
    }
    RowLayout {
        spacing: Theme.gap / 2

        PlainLabel {
            Layout.fillWidth: true
            text: qsTr("Wins in the series: %1").arg(root.wins)
            size: Theme.smallFont + 1
        }
        SmallButton {
            enabled: root.wins > 0
            text: qsTr("One win fewer")
            iconName: "ui/minus"
            framed: true
            onClicked: root.editor.setTeam(root.index, "wins", root.wins - 1)
        }
        SmallButton {
            objectName: "teamWin " + root.index
            enabled: root.canWin
            text: qsTr("One win more")
            iconName: "ui/plus"
            framed: true
            onClicked: root.editor.setTeam(root.index, "wins", root.wins + 1)
        }
    }
}
