pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic

// Shows one of `labels` and reports a pick. What it shows is always `current`.
ComboBox {
    id: root

    required property list<string> labels
    required property int current

    signal picked(index: int)

    // A pick that was refused, or other labels, would leave the box on an index of its own.
    function showCurrent(): void {
        root.currentIndex = Qt.binding(() => root.current)
    }

    implicitWidth: Math.ceil(root.implicitContentWidth) + 4.5 * Theme.gap
    implicitHeight: 3.5 * Theme.gap
    leftPadding: Theme.gap
    rightPadding: 3 * Theme.gap
    model: Array.from(root.labels)
    currentIndex: root.current
    hoverEnabled: true
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space
    onModelChanged: root.showCurrent()
    onActivated: index => {
        root.picked(index)
        root.showCurrent()
    }

    background: Rectangle {
        radius: Theme.radius
        color: root.hovered ? Theme.line : Theme.raised
        border.width: (root.visualFocus ? 2 : 1) * Theme.hairline
        border.color: root.visualFocus ? Theme.accent : Theme.line
    }
    contentItem: PlainLabel {
        text: root.displayText
        size: Theme.smallFont + 1
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.smallestFont
    }
    indicator: Icon {
        x: root.width - 2.75 * Theme.gap
        y: Math.round((root.height - height) / 2)
        name: "ui/chevron-down"
        color: Theme.dimText
    }
    delegate: OptionRow {
        required property int index
        required property string modelData

        objectName: "option " + modelData
        width: root.popup.availableWidth
        text: modelData
        highlighted: index === root.highlightedIndex
    }
    popup: Flyout {
        visible: false
        focus: false
        width: Math.max(root.width, 28 * Theme.gap)
        height: Math.min(root.count, 8.5) * 3.5 * Theme.gap + 2 * padding
        // The list lets go of its model each time that it leaves the window.
        onAboutToShow: (contentItem as ListView).model = root.delegateModel

        contentItem: SafeList {
            currentIndex: root.highlightedIndex
            highlightMoveDuration: 0
        }
    }
}
