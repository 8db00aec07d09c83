import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hudscope.App

// One line of the tree of a game's JSON: a branch that folds, or a value that can be picked.
AbstractButton {
    id: root

    required property FeedBuilder builder
    required property string nodeKey
    required property int depth
    required property string label
    required property string valueText
    required property bool branch
    required property bool unfolded
    required property int role
    required property bool pickable

    objectName: "json " + root.label
    height: 4 * Theme.gap
    leftPadding: Math.min(root.depth, 6) * 1.5 * Theme.gap
    focusPolicy: root.branch ? Qt.StrongFocus : Qt.NoFocus
    hoverEnabled: root.branch
    Accessible.name: root.label
    onClicked: root.builder.toggleFold(root.nodeKey)

    background: Rectangle {
        radius: Theme.radius
        color: root.hovered || root.visualFocus ? Theme.raised : Theme.clear
    }
    contentItem: RowLayout {
        spacing: Theme.gap / 2

        Icon {
            opacity: root.branch ? 1 : 0
            name: root.unfolded ? "ui/chevron-down" : "ui/chevron-right"
            color: Theme.dimText
        }
        PlainLabel {
            Layout.fillWidth: true
            text: root.label
            elide: Text.ElideLeft
            size: Theme.smallFont + 1
            color: root.role > 0 ? Theme.accent : Theme.text
        }
        PlainLabel {
            Layout.maximumWidth: 0.25 * root.width
            Layout.rightMargin: Theme.gap / 2
            text: root.valueText
            size: Theme.smallFont
            color: Theme.dimText
        }
        Dropdown {
            objectName: "role " + root.label
            Layout.preferredWidth: 14 * Theme.gap
            visible: root.pickable
            labels: root.builder.roleNames
            current: root.role
            Accessible.name: qsTr("How %1 is shown").arg(root.label)
            onPicked: index => root.builder.setRole(root.nodeKey, index)
        }
    }
}
