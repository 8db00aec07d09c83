import QtQuick

Item {
    id: root

    required property string name
    required property string iconName
    required property string monogram
    required property string kind
    required property string paint
    required property string stacksText
    required property real fill
    required property string timeText
    required property string toolTip
    required property int side
    property bool showsTime
    property bool showsName
    readonly property real lineHeight: Math.max(12, 0.3 * root.side)

    Accessible.role: Accessible.StaticText
    Accessible.name: `${root.name} ${root.stacksText} ${root.timeText}`

    Emblem {
        anchors.horizontalCenter: parent.horizontalCenter
        width: root.side
        height: root.side
        iconName: root.iconName
        monogram: root.monogram
        kind: root.kind
        tone: Theme.paint(root.paint)
        fill: root.fill

        StackBadge {
            text: root.stacksText
            side: root.side
            widest: root.width
        }
    }
    PlainLabel {
        y: root.side * 1.04
        width: root.width
        height: root.lineHeight
        visible: root.showsTime
        text: root.timeText
        size: 0.88 * root.lineHeight
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 8
        leftPadding: 1
        rightPadding: 1
        font.weight: Font.Medium
        horizontalAlignment: Text.AlignHCenter
    }
    PlainLabel {
        y: root.side * 1.04 + root.lineHeight
        height: 0.27 * root.side
        width: root.width
        visible: root.showsName
        text: root.name
        size: 0.2 * root.side
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Math.max(9, 0.14 * root.side)
        leftPadding: 2
        rightPadding: 2
        color: Theme.dimText
        horizontalAlignment: Text.AlignHCenter
    }
    HoverHandler {
        id: hover
    }
    Tip {
        shown: hover.hovered
        text: root.toolTip + (root.showsTime || root.timeText === "" ? "" : "\n" + root.timeText)
    }
}
