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
    property bool outlined
    property bool centered: true
    property color tone: root.primary ? Theme.background : root.highlighted ? Theme.accent : Theme.text
    readonly property bool hasLabel: root.showsText && root.text !== ""

    implicitHeight: Theme.controlHeight
    implicitWidth: root.hasLabel ? row.implicitWidth + 3 * Theme.gap : root.implicitHeight
    opacity: root.enabled ? 1 : Theme.dimmed
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: root.text
    Accessible.description: root.hint
    // The space bar is the playback bar's, unless the keyboard was brought here.
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space && root.visualFocus
    Keys.onReturnPressed: root.clicked()
    // What is being typed counts before what the button does.
    onPressed: if (root.Window.activeFocusItem instanceof TextInput) root.forceActiveFocus(Qt.MouseFocusReason)

    background: Rectangle {
        radius: Theme.radius
        color: {
            if (root.primary)
                return root.hovered ? Qt.lighter(Theme.accent, 1.1) : Theme.accent
            if (root.hovered)
                return Theme.line
            return root.highlighted || root.framed ? Theme.raised : Theme.clear
        }
        border.width: root.visualFocus || root.outlined ? 2 * Theme.hairline : 0
        border.color: root.primary ? Theme.text : Theme.accent
    }

    Row {
        id: row

        x: root.centered ? Math.round((root.width - row.width) / 2) : 1.5 * Theme.gap
        anchors.verticalCenter: parent.verticalCenter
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
        shown: (root.hovered || root.visualFocus) && !root.pressed
        text: root.hasLabel ? root.hint : (root.text + "   " + root.hint).trim()
    }
}
