pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App

// A layout's widgets, each indented beneath the one that holds it.
ColumnLayout {
    id: root

    required property LayoutEditor arranger
    required property LayoutOutline outline

    spacing: Theme.gap / 2

    SafeList {
        id: list

        objectName: "widgetList"
        Layout.fillWidth: true
        implicitHeight: Math.min(list.count, 7.5) * Theme.rowHeight
        model: root.outline.widgets
        currentIndex: -1
        keyNavigationEnabled: true
        highlightMoveDuration: 0
        Accessible.role: Accessible.Tree
        Accessible.name: qsTr("Widgets")
        Keys.onShortcutOverride: event => event.accepted = [Qt.Key_Space, Qt.Key_PageUp, Qt.Key_PageDown].includes(event.key)
        Keys.onDeletePressed: root.arranger.remove()
        Keys.onPressed: event => {
            event.accepted = event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown
            if (event.accepted)
                root.arranger.reorder(event.key === Qt.Key_PageDown)
        }

        delegate: OptionRow {
            id: row

            required property int index
            required property string widgetId
            required property string label
            required property int depth
            required property bool selected

            objectName: "pick " + row.widgetId
            width: list.width
            height: Theme.rowHeight
            leftPadding: (1 + 2 * row.depth) * Theme.gap
            text: row.label
            highlighted: row.selected
            focusPolicy: Qt.TabFocus
            onActiveFocusChanged: if (row.activeFocus) list.currentIndex = row.index
            Accessible.role: Accessible.TreeItem
            Accessible.selected: row.selected
            Keys.onReturnPressed: root.arranger.select(row.widgetId)
            Keys.onSpacePressed: root.arranger.select(row.widgetId, true)

            // The keys follow the selection, once a new row has its place in the list.
            Timer {
                interval: 0
                running: row.selected
                onTriggered: list.currentIndex = row.index
            }
            MouseArea {
                anchors.fill: parent
                onClicked: mouse => {
                    list.currentIndex = row.index
                    list.forceActiveFocus()
                    root.arranger.select(row.widgetId, (mouse.modifiers & Qt.ControlModifier) !== 0)
                }
            }
        }
    }
    ButtonFlow {
        enabled: root.arranger.selectedCount > 0

        SmallButton {
            objectName: "duplicateWidget"
            text: qsTr("Duplicate")
            showsText: true
            iconName: "ui/copy"
            framed: true
            onClicked: root.arranger.duplicate()
        }
        SmallButton {
            objectName: "removeWidget"
            text: qsTr("Remove")
            showsText: true
            iconName: "ui/trash"
            framed: true
            onClicked: root.arranger.remove()
        }
        SmallButton {
            objectName: "widgetEarlier"
            text: qsTr("Earlier, and further back")
            iconName: "ui/chevron-up"
            framed: true
            onClicked: root.arranger.reorder(false)
        }
        SmallButton {
            objectName: "widgetLater"
            text: qsTr("Later, and further to the front")
            iconName: "ui/chevron-down"
            framed: true
            onClicked: root.arranger.reorder(true)
        }
    }
}
