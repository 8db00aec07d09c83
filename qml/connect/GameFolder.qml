pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Dialogs
import QtQuick.Layouts
import Hudscope.App

// Where the game is: as found, typed or picked.
ColumnLayout {
    id: root

    required property GameSetup setup
    readonly property string folder: root.setup.folder
    property bool typing

    function takeFocus(): void {
        field.forceActiveFocus(Qt.TabFocusReason)
    }

    spacing: Theme.gap / 2
    onFolderChanged: {
        if (!root.typing)
            field.text = root.folder
    }

    RowLayout {
        spacing: Theme.gap

        InputField {
            id: field

            objectName: "gameFolder"
            Layout.fillWidth: true
            placeholderText: qsTr("The game's folder")
            // At once, so that Install never acts on an earlier folder than the one on show.
            onTextEdited: {
                root.typing = true
                root.setup.chooseFolder(field.text)
                root.typing = false
            }
            onEditingFinished: field.text = root.folder
        }
        FlatButton {
            objectName: "browseForGame"
            text: qsTr("Browse…")
            iconName: "ui/folder"
            framed: true
            onClicked: {
                dialog.parentWindow = root.Window.window // A sheet has none when it is made.
                dialog.open()
            }
        }
    }
    Paragraph {
        visible: root.setup.folderWarning !== ""
        text: root.setup.folderWarning
        color: Theme.warning
    }
    SafeRepeater {
        model: root.setup.otherFolders
        delegate: AbstractButton {
            id: other

            required property string path

            objectName: "otherFolder"
            Layout.fillWidth: true
            padding: Theme.gap / 2
            text: qsTr("Use %1 instead").arg(other.path)
            Accessible.name: other.text
            Keys.onReturnPressed: other.clicked()
            onClicked: {
                root.takeFocus() // This button is about to go.
                root.setup.chooseFolder(other.path)
            }

            contentItem: Paragraph {
                text: other.text
                size: Theme.smallFont
                color: Theme.accent
                font.underline: other.hovered || other.visualFocus
            }
        }
    }

    FolderDialog {
        id: dialog

        title: qsTr("The game's folder")
        onAccepted: root.setup.chooseFolderUrl(dialog.selectedFolder)
    }
}
