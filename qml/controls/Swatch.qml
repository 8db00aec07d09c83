import QtQuick
import QtQuick.Controls.Basic

// A colour to click. An empty paint is drawn struck through.
AbstractButton {
    id: root

    required property string paint

    implicitWidth: 3.5 * Theme.gap
    implicitHeight: 3.5 * Theme.gap
    hoverEnabled: true
    focusPolicy: Qt.StrongFocus
    Accessible.name: root.text
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space
    Keys.onReturnPressed: root.clicked()

    background: Rectangle {
        radius: Theme.radius
        color: root.paint === "" ? Theme.inset : Theme.paint(root.paint)
        border.width: (root.activeFocus ? 3 : 1) * Theme.hairline
        border.color: root.activeFocus || root.hovered ? Theme.text : Theme.dimText
    }

    Rectangle {
        anchors.centerIn: parent
        visible: root.paint === ""
        width: 0.8 * root.width
        height: Theme.hairline
        rotation: -45
        antialiasing: true
        color: Theme.dimText
    }
    Tip {
        shown: root.hovered
        text: root.text
    }
}
