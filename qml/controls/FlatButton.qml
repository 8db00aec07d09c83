import QtQuick
import QtQuick.Controls.Basic

AbstractButton {
    id: root

    property string iconName
    property bool showsText: true
    property string hint
    property bool highlighted
    property bool primary
    property bool framed
    property color tone: root.primary ? Theme.background : root.highlighted ? Theme.accent : Theme.text
    readonly property bool hasLabel: root.showsText && root.text !== ""

    implicitHeight: Theme.controlHeight
    implicitWidth: root.hasLabel ? row.implicitWidth + 3 * Theme.gap : root.implicitHeight
    opacity: root.enabled ? 1 : Theme.dimmed
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: root.text
    Accessible.description: root.hint
    Keys.onReturnPressed: root.clicked()

    background: Rectangle {
        radius: Theme.radius
        color: {
            if (root.primary)
                return root.hovered ? Qt.lighter(Theme.accent, 1.1) : Theme.accent
            if (root.hovered)
                return Theme.line
            return root.highlighted || root.framed ? Theme.raised : Theme.clear
        }
        border.width: root.visualFocus ? 2 * Theme.hairline : 0
        border.color: root.primary ? Theme.text : Theme.accent
    }

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 0.75 * Theme.gap

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            visible: root.iconName !== ""
            name: root.iconName
            color: root.tone
        }
        PlainLabel {
            anchors.verticalCenter: parent.verticalCenter
            visible: root.hasLabel
            text: root.text
            color: root.tone
            font.weight: Font.Medium
        }
    }
    Tip {
        shown: root.hovered && !root.pressed
        text: root.hasLabel ? root.hint : (root.text + "   " + root.hint).trim()
    }
}
