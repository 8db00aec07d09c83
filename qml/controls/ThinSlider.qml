import QtQuick
import QtQuick.Controls.Basic

Slider {
    id: root

    implicitHeight: 3.5 * Theme.gap
    padding: 0
    snapMode: Slider.SnapAlways
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Left || event.key === Qt.Key_Right

    background: Rectangle {
        y: (root.height - height) / 2
        implicitWidth: 10 * Theme.gap
        height: Theme.gap / 2
        radius: height / 2
        color: Theme.line

        Rectangle {
            width: root.visualPosition * root.width
            height: Theme.gap / 2
            radius: height / 2
            color: Theme.accent
        }
    }
    handle: Rectangle {
        x: root.visualPosition * (root.width - width)
        y: (root.height - height) / 2
        width: 2 * Theme.gap
        height: width
        radius: width / 2
        color: Theme.text
        border.width: root.visualFocus ? 3 * Theme.hairline : 0
        border.color: Theme.accent
    }
}
