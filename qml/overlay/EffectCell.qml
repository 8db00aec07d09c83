pragma ComponentBehavior: Bound

import QtQuick

// One effect, in its widget's style.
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
    required property string style
    required property real unit
    readonly property bool asBar: root.style === "bar"
    readonly property bool asRing: root.style === "ring"
    readonly property int textX: Math.round((root.asBar ? 34 : 36) * root.unit)

    Accessible.role: Accessible.StaticText
    Accessible.name: `${root.name} ${root.stacksText} ${root.timeText}`

    Emblem {
        id: emblem

        x: root.asRing ? Math.round((root.width - emblem.width) / 2) : 0
        y: root.asRing ? 0 : Math.round((root.height - emblem.height) / 2)
        width: Math.round((root.asRing ? 42 : root.asBar ? 28 : 30) * root.unit)
        height: emblem.width
        iconName: root.iconName
        monogram: root.monogram
        kind: root.kind
        tone: Theme.paint(root.paint)
        fill: root.asBar ? -1 : root.fill

        StackBadge {
            text: root.asBar ? "" : root.stacksText
            side: emblem.width
            widest: root.width
        }
    }
    AirText {
        id: time

        x: root.asRing ? 0 : root.asBar ? root.width - time.width : root.textX
        y: root.asRing ? emblem.height : 0
        width: root.asBar ? time.implicitWidth : root.width - time.x
        height: root.asRing || root.asBar ? Math.round((root.asRing ? 18 : 20) * root.unit) : root.height
        text: root.timeText
        size: (root.asRing ? 13 : root.asBar ? 14 : 17) * root.unit
        minimumSize: 9 * root.unit
        weight: root.asRing ? Font.Medium : Font.Bold
        centered: root.asRing
    }
    Lazy {
        active: root.asBar
        delegate: Item {
            x: root.textX
            width: root.width - root.textX

            AirText {
                width: Math.max(0, time.x - root.textX - 4 * root.unit)
                height: time.height
                text: root.stacksText === "" ? root.name : `${root.name} ×${root.stacksText}`
                size: 14 * root.unit
            }
            Track {
                y: Math.round(22 * root.unit)
                width: parent.width
                height: Math.round(5 * root.unit)
                fills: [root.fill < 0 ? 1 : root.fill]
                paints: [root.paint]
                unit: root.unit
                leavesTrail: false
            }
        }
    }
}
