pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic

Flyout {
    id: root

    required property list<string> labels
    required property int current
    property bool alignsRight
    readonly property real widestLabel: Array.from(root.labels).reduce((widest, label) => Math.max(widest, metrics.advanceWidth(label)), 0)

    signal picked(index: int)

    x: root.alignsRight ? (root.parent?.width ?? 0) - root.width : 0
    width: Math.max(root.parent?.width ?? 0, 28 * Theme.gap, Math.min(Math.ceil(root.widestLabel) + 4 * Theme.gap, 60 * Theme.gap, list.Window.width - Theme.gap))
    height: Math.min(root.labels.length, 8.5) * 3.5 * Theme.gap + 2 * root.padding

    FontMetrics {
        id: metrics

        font.pixelSize: Theme.bodyFont
    }
    SafeList {
        id: list

        anchors.fill: parent
        model: root.labels.length
        currentIndex: Math.max(0, root.current)
        focus: true
        highlightMoveDuration: 0
        Accessible.role: Accessible.List

        delegate: AbstractButton {
            id: option

            required property int index

            objectName: "option " + option.text
            width: list.width
            height: 3.5 * Theme.gap
            text: root.labels[option.index] ?? ""
            hoverEnabled: true
            Accessible.role: Accessible.ListItem
            Accessible.name: option.text
            Keys.onReturnPressed: option.clicked()
            Keys.onEnterPressed: option.clicked()
            onClicked: {
                root.close()
                root.picked(option.index)
            }

            background: Rectangle {
                radius: Theme.radius / 2
                color: option.hovered || option.index === list.currentIndex ? Theme.line : Theme.clear
                border.width: option.visualFocus ? Theme.hairline : 0
                border.color: Theme.accent
            }

            PlainLabel {
                anchors.fill: parent
                leftPadding: Theme.gap
                rightPadding: Theme.gap
                text: option.text
                elide: Text.ElideMiddle
                font.weight: option.index === root.current ? Font.Bold : Font.Normal
            }
        }
    }
}
