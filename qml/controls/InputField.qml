import QtQuick
import QtQuick.Controls.Basic

TextField {
    id: root

    property string iconName

    implicitHeight: Theme.controlHeight - Theme.gap / 2
    topPadding: 0
    bottomPadding: 0
    leftPadding: (root.iconName === "" ? 1 : 3.5) * Theme.gap
    color: Theme.text
    placeholderTextColor: Theme.dimText
    selectionColor: Theme.accent
    selectedTextColor: Theme.background
    font.pixelSize: Theme.smallFont + 1
    selectByMouse: true
    Accessible.name: root.placeholderText
    // Hands the keyboard back to the playback bar.
    Keys.onEscapePressed: event => {
        event.accepted = root.iconName !== ""
        root.focus = false
    }

    background: Rectangle {
        color: Theme.inset
        radius: Theme.radius
        border.color: root.activeFocus ? Theme.accent : Theme.line
        border.width: Theme.hairline

        Icon {
            x: Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            size: 0.85 * Theme.iconSize
            name: root.iconName
            color: Theme.dimText
        }
    }
}
