pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic

// Shows one of `labels` and reports a pick; it keeps no state of its own.
AbstractButton {
    id: root

    required property list<string> labels
    required property int current

    signal picked(index: int)

    implicitWidth: Math.ceil(label.implicitWidth) + 4.5 * Theme.gap
    implicitHeight: 3.5 * Theme.gap
    text: root.labels[root.current] ?? ""
    hoverEnabled: true
    focusPolicy: Qt.StrongFocus
    Accessible.role: Accessible.ComboBox
    Accessible.description: root.text
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space
    Keys.onReturnPressed: root.clicked()
    Keys.onDownPressed: root.clicked()
    onClicked: opener.open()

    background: Rectangle {
        radius: Theme.radius
        color: root.hovered ? Theme.line : Theme.raised
        border.width: (root.visualFocus ? 2 : 1) * Theme.hairline
        border.color: root.visualFocus ? Theme.accent : Theme.line
    }

    PlainLabel {
        id: label

        x: Theme.gap
        width: root.width - 4 * Theme.gap
        height: root.height
        text: root.text
        size: Theme.smallFont + 1
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.smallestFont
    }
    Icon {
        anchors.verticalCenter: parent.verticalCenter
        x: root.width - 2.75 * Theme.gap
        name: "ui/chevron-down"
        color: Theme.dimText
    }
    Opener {
        id: opener

        delegate: OptionList {
            parent: root
            labels: root.labels
            current: root.current
            onPicked: index => root.picked(index)
            onClosed: opener.drop()
        }
    }
}
