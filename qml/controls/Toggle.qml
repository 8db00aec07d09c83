import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// Shows `on` and reports a click; it keeps no state of its own.
AbstractButton {
    id: root

    required property bool on

    Layout.fillWidth: true
    padding: Theme.gap / 2
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.CheckBox
    Accessible.checked: root.on
    Accessible.name: root.text
    opacity: root.enabled ? 1 : Theme.dimmed
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space
    Keys.onReturnPressed: root.clicked()

    contentItem: RowLayout {
        spacing: Theme.gap

        Rectangle {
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
        Paragraph {
            text: root.text
            color: Theme.text
        }
    }
}
