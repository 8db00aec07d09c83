import QtQuick
import QtQuick.Controls.Basic

ScrollBar {
    id: root

    padding: Theme.hairline
    minimumSize: 0.06
    visible: root.size < 1
    background: null
    contentItem: Rectangle {
        implicitWidth: 0.75 * Theme.gap
        implicitHeight: implicitWidth
        radius: implicitWidth / 2
        color: root.pressed || root.hovered ? Theme.dimText : Theme.line
    }
}
