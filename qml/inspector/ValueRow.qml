import QtQuick
import QtQuick.Layouts

Rectangle {
    id: root

    required property int depth
    required property string label
    required property string valueText
    required property string note
    required property bool hidden
    required property bool expandable
    required property bool expanded
    required property int change
    required property bool plottable
    required property bool plotted
    required property bool showable
    property bool selected

    signal picked
    signal expandToggled
    signal plotToggled
    signal showRequested

    readonly property real indent: 1.25 * Theme.gap * root.depth

    objectName: "value " + root.label
    height: Theme.rowHeight - 2
    radius: Theme.radius / 2
    color: root.selected ? Theme.line : root.change === 2 ? Theme.tint(Theme.accent, 0.16) : hover.hovered ? Theme.raised : Theme.clear
    Accessible.role: Accessible.TreeItem
    Accessible.name: `${root.label} ${root.valueText} ${root.note}`

    HoverHandler {
        id: hover
    }
    MouseArea {
        anchors.fill: parent
        onClicked: mouse => {
            if (root.expandable && mouse.x < root.indent + 2.5 * Theme.gap)
                root.expandToggled()
            else
                root.picked()
        }
        onDoubleClicked: root.expandable ? root.expandToggled() : root.plotToggled()
    }
    Rectangle {
        visible: root.change > 0
        width: (root.change === 2 ? 3 : 1) * Theme.hairline
        height: root.height
        color: Theme.accent
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: root.indent + Theme.gap / 2
        spacing: Theme.gap / 2

        Icon {
            name: !root.expandable ? "" : root.expanded ? "ui/chevron-down" : "ui/chevron-right"
            color: Theme.dimText
            size: 0.75 * Theme.iconSize
        }
        PlainLabel {
            id: name

            Layout.maximumWidth: 0.5 * root.width
            text: root.label
            size: Theme.smallFont
            color: root.hidden ? Theme.dimText : Theme.text
            elide: Text.ElideMiddle
            font.weight: root.depth < 2 ? Font.Bold : Font.Normal
        }
        Cell {
            id: noteCell

            Layout.leftMargin: Theme.gap / 2
            text: root.note
            color: root.hidden ? Theme.warning : Theme.dimText
        }
        PlainLabel {
            id: value

            Layout.maximumWidth: root.width - root.indent - name.width - (root.showable ? 11 : 8) * Theme.gap - Math.min(noteCell.implicitWidth, 0.3 * root.width)
            text: root.valueText
            size: Theme.smallFont
            color: root.change > 0 ? Theme.accent : Theme.text
            font.weight: Font.Medium
        }
        SmallButton {
            objectName: "show " + root.label
            implicitHeight: root.height
            visible: root.showable
            focusPolicy: Qt.NoFocus
            text: qsTr("Show it on the HUD")
            hint: "Ctrl+E"
            iconName: "eye"
            tone: hover.hovered || root.selected ? Theme.accent : Theme.dimText
            onClicked: root.showRequested()
        }
        SmallButton {
            objectName: "plot " + root.label
            implicitHeight: root.height
            enabled: root.plottable
            opacity: root.plotted || (root.plottable && (hover.hovered || root.selected)) ? 1 : 0
            focusPolicy: Qt.NoFocus
            text: root.plotted ? qsTr("Remove from the timeline") : qsTr("Add to the timeline")
            hint: "Shift+Enter"
            iconName: "ui/plot"
            tone: root.plotted ? Theme.accent : Theme.dimText
            onClicked: root.plotToggled()
        }
    }
    Tip {
        shown: hover.hovered && (name.truncated || noteCell.truncated || value.truncated)
        text: `${root.label}\n${root.valueText}\n${root.note}`.trim()
    }
}
