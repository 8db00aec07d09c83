import QtQuick
import Hudscope.App

Row {
    id: root

    required property LayoutEditor arranger
    property bool showsText: true

    MenuButton {
        objectName: "addWidget"
        text: qsTr("Add a widget")
        iconName: "ui/plus"
        showsText: root.showsText
        framed: true
        labels: Words.widgetLabels
        onPicked: index => root.arranger.add(Words.widgetKinds[index])
    }
    UndoButtons {
        editor: root.arranger.editor
    }
    FlatButton {
        text: qsTr("Snap to guides")
        hint: qsTr("Shift ignores them")
        iconName: "ui/magnet"
        showsText: false
        highlighted: root.arranger.snaps
        Accessible.checkable: true
        Accessible.checked: root.arranger.snaps
        onClicked: root.arranger.snaps = !root.arranger.snaps
    }
    FlatButton {
        objectName: "resetLayout"
        text: qsTr("Reset the layout")
        iconName: "ui/reset"
        showsText: false
        onClicked: root.arranger.editor.reset("widgets")
    }
}
