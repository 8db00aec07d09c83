import QtQuick
import Hudscope.App

Row {
    id: root

    required property ProfileEditor editor

    Shortcut { sequence: "Ctrl+Z"; onActivated: root.editor.undo() }
    Shortcut { sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]; onActivated: root.editor.redo() }

    FlatButton {
        objectName: "undo"
        enabled: root.editor.canUndo
        text: qsTr("Undo")
        hint: "Ctrl+Z"
        iconName: "ui/undo"
        showsText: false
        onClicked: root.editor.undo()
    }
    FlatButton {
        objectName: "redo"
        enabled: root.editor.canRedo
        text: qsTr("Redo")
        hint: "Ctrl+Y"
        iconName: "ui/redo"
        showsText: false
        onClicked: root.editor.redo()
    }
}
