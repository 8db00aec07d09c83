import QtQuick
import QtQuick.Layouts

Rectangle {
    id: root

    required property string timeText
    required property string lineText
    required property string subject
    required property string type
    required property string summary
    required property bool refused
    required property bool current
    required property bool future

    signal picked

    readonly property bool wide: root.width > 56 * Theme.gap
    readonly property color tone: root.refused ? Theme.negative : root.future ? Theme.dimText : Theme.text

    objectName: "line " + root.lineText
    radius: Theme.radius / 2
    color: root.current ? Theme.tint(Theme.accent, 0.2) : mouse.containsMouse ? Theme.raised : Theme.clear
    Accessible.role: Accessible.ListItem
    Accessible.name: `${root.timeText} ${root.subject} ${root.type} ${root.summary}`

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap / 2
        spacing: Theme.gap

        PlainLabel {
            text: root.timeText
            size: Theme.smallFont
            color: Theme.dimText
        }
        Cell {
            span: root.wide ? 12 : 8
            text: root.subject
            color: root.tone
        }
        Cell {
            visible: root.wide || root.summary === ""
            span: 6.5
            text: root.type
            color: root.refused ? Theme.negative : Theme.dimText
        }
        Cell {
            text: root.summary
            color: root.tone
        }
    }
    MouseArea {
        id: mouse

        anchors.fill: parent
        hoverEnabled: true
        onClicked: root.picked()
    }
}
