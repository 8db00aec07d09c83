import QtQuick
import Hudscope.App

Row {
    id: root

    required property LayoutEditor arranger
    property bool showsText: true

    readonly property LayoutOutline outline: LayoutOutline { arranger: root.arranger }

    MenuButton {
        objectName: "addWidget"
        text: qsTr("Add a widget")
        iconName: "ui/plus"
        showsText: root.showsText
        framed: true
        labels: root.outline.kindLabels
        onPicked: index => root.arranger.add(root.outline.kinds[index])
    }
    MenuButton {
        objectName: "gatherWidgets"
        enabled: root.arranger.selectedCount > 0
        text: qsTr("Put into a new row, column or grid")
        iconName: "ui/gather"
        showsText: false
        labels: root.outline.containerLabels
        onPicked: index => root.arranger.gather(root.outline.containerKinds[index])
    }
    MenuButton {
        objectName: "alignWidgets"
        enabled: root.arranger.selectedCount > 0
        text: qsTr("Align")
        iconName: "ui/align"
        showsText: false
        labels: [qsTr("Left edges"), qsTr("Centres"), qsTr("Right edges"), qsTr("Tops"), qsTr("Middles"), qsTr("Bottoms")]
        onPicked: index => root.arranger.align(index < 3, index % 3 / 2)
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
        onClicked: root.arranger.reset()
    }
}
