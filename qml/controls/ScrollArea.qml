import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// A column that scrolls, and keeps the item with the keyboard's focus in sight.
Flickable {
    id: root

    default property alias items: column.data
    property alias spacing: column.spacing
    readonly property Item focused: root.Window.activeFocusItem

    function scrollTo(y: real): void {
        root.contentY = Math.max(0, Math.min(y, root.contentHeight - root.height))
    }

    function reveal(item: Item): void {
        let ancestor = item
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent
        if (!ancestor)
            return
        const top = item.mapToItem(column, 0, 0).y - Theme.gap
        const lowest = Math.min(top + item.height + 2 * Theme.gap, root.contentHeight) - root.height
        root.contentY = Math.max(0, Math.min(top, Math.max(root.contentY, lowest)))
    }

    implicitHeight: column.implicitHeight
    contentHeight: column.implicitHeight
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {}
    onFocusedChanged: settle.restart()
    Keys.onUpPressed: root.scrollTo(root.contentY - Theme.controlHeight)
    Keys.onDownPressed: root.scrollTo(root.contentY + Theme.controlHeight)

    // An item that has just been made has no place until the layout has run.
    Timer {
        id: settle

        interval: 20
        onTriggered: root.reveal(root.focused)
    }
    ColumnLayout {
        id: column

        width: root.width - 1.25 * Theme.gap
        spacing: 1.5 * Theme.gap
    }
}
