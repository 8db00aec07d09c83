import QtQuick
import QtQuick.Controls.Basic

// One row of a list to choose from.
ItemDelegate {
    id: root

    implicitHeight: 3.5 * Theme.gap
    padding: 0
    leftPadding: Theme.gap
    rightPadding: Theme.gap
    hoverEnabled: true
    Accessible.name: root.text

    background: Rectangle {
        radius: Theme.radius / 2
        color: root.hovered || root.highlighted ? Theme.line : Theme.clear
        border.width: root.activeFocus ? Theme.hairline : 0
        border.color: Theme.accent
    }
    contentItem: PlainLabel {
        text: root.text
        elide: Text.ElideMiddle
    }
}
