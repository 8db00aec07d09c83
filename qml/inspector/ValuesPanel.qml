pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.Models

Card {
    id: root

    required property StateTree tree

    signal copyRequested(text: string)

    function focusSearch(): void {
        search.forceActiveFocus()
        search.selectAll()
    }

    function moveSelection(offset: int): void {
        list.forceActiveFocus()
        root.tree.select(Math.max(0, Math.min(root.tree.count - 1, root.tree.selectedRow + offset)))
        list.positionViewAtIndex(root.tree.selectedRow, ListView.Contain)
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap / 2
        spacing: Theme.gap / 2

        RowLayout {
            spacing: Theme.gap / 2

            InputField {
                id: search

                objectName: "valueSearch"
                Layout.fillWidth: true
                text: root.tree.search
                placeholderText: qsTr("Search values")
                iconName: "ui/search"
                onTextEdited: root.tree.search = search.text
                Keys.onDownPressed: root.moveSelection(1)
            }
            SmallButton {
                objectName: "copyValues"
                text: qsTr("Copy the selection as JSON")
                iconName: "ui/copy"
                onClicked: root.copyRequested(root.tree.selectionAsJson())
            }
        }
        SafeList {
            id: list

            Layout.fillWidth: true
            Layout.fillHeight: true
            model: root.tree
            activeFocusOnTab: true
            keyNavigationEnabled: false
            currentIndex: -1
            Accessible.role: Accessible.Tree
            Accessible.name: qsTr("Values")
            Keys.onUpPressed: root.moveSelection(-1)
            Keys.onDownPressed: root.moveSelection(1)
            Keys.onReturnPressed: event => {
                if (event.modifiers & Qt.ShiftModifier)
                    root.tree.togglePlotted(root.tree.selectedRow)
                else
                    root.tree.toggleExpanded(root.tree.selectedRow)
            }
            Keys.onPressed: event => {
                if (event.matches(StandardKey.Copy))
                    root.copyRequested(root.tree.selectionAsJson())
                else if (event.key === Qt.Key_E && (event.modifiers & Qt.ControlModifier))
                    root.tree.showOnHud(root.tree.selectedRow)
            }

            delegate: ValueRow {
                required property int index

                width: list.width - Theme.gap
                selected: index === root.tree.selectedRow
                onPicked: {
                    list.forceActiveFocus()
                    root.tree.select(index)
                }
                onExpandToggled: root.tree.toggleExpanded(index)
                onPlotToggled: root.tree.togglePlotted(index)
                onShowRequested: root.tree.showOnHud(index)
            }

            PlainLabel {
                anchors.centerIn: parent
                visible: root.tree.count === 0
                text: root.tree.search === "" ? qsTr("No source at this moment") : qsTr("Nothing matches")
                color: Theme.dimText
            }
        }
    }
}
