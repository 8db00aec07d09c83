import QtQuick
import QtQuick.Controls.Basic

// A small popup beneath its parent, which stays within the window and hands the keyboard back.
Popup {
    id: root

    y: root.parent ? root.parent.height + Theme.gap / 4 : 0
    margins: Theme.gap / 2
    padding: Theme.gap / 2
    modal: true
    dim: false
    focus: true
    visible: true
    background: Rectangle {
        color: Theme.raised
        border.color: Theme.line
        radius: Theme.radius
    }
}
