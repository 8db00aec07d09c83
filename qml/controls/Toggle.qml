import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// Shows `on` and reports a click; it keeps no state of its own.
CheckBox {
    id: root

    required property bool on

    Layout.fillWidth: true
    padding: Theme.gap / 2
    spacing: Theme.gap
    focusPolicy: Qt.TabFocus
    checked: root.on
    nextCheckState: () => root.checkState
    opacity: root.enabled ? 1 : Theme.dimmed
    Accessible.name: root.text
    Accessible.onToggleAction: root.clicked()
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space
    Keys.onReturnPressed: root.clicked()

    indicator: Rectangle {
        x: root.leftPadding
        y: Math.round((root.height - height) / 2)
        implicitWidth: 2.25 * Theme.gap
        implicitHeight: 2.25 * Theme.gap
        radius: Theme.radius / 2
        color: root.on ? Theme.accent : Theme.inset
        border.color: root.visualFocus ? Theme.text : root.on ? Theme.accent : Theme.dimText
        border.width: (root.visualFocus ? 2 : 1) * Theme.hairline

        Icon {
            anchors.centerIn: parent
            visible: root.on
            name: "ui/check"
            color: Theme.background
        }
    }
    contentItem: Paragraph {
        leftPadding: 2.25 * Theme.gap + root.spacing
        text: root.text
        color: Theme.text
    }
}
