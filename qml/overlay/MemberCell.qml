pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

// One character of a party, in its widget's style.
Item {
    id: root

    required property WidgetModel member
    required property string style
    required property real unit
    required property bool showsEffects
    required property real barOpacity
    readonly property bool asBar: root.style === "bar"
    readonly property bool asRing: root.style === "ring"
    readonly property bool dead: root.member.status === "dead"
    readonly property int lineWidth: root.width - (root.asBar && root.showsEffects ? Math.round(76 * root.unit) : 0)

    height: Math.round((root.asRing ? 82 : root.asBar ? 34 : 22) * root.unit)

    AirText {
        visible: !root.asRing
        width: Math.max(0, value.x - 4 * root.unit)
        height: value.height
        text: root.member.name
        size: 14 * root.unit
    }
    AirText {
        id: value

        visible: !root.asRing
        x: root.lineWidth - value.width
        height: Math.round((root.asBar ? 18 : 22) * root.unit)
        text: root.dead ? root.member.statusText : root.member.valueText
        size: (root.asBar ? 13 : 15) * root.unit
        weight: root.asBar ? Font.Medium : Font.Bold
        color: root.dead ? Theme.negative : Theme.text
    }
    SafeRepeater {
        model: root.asBar ? root.member.gauges : null
        delegate: Track {
            required property int index

            y: Math.round((index === 0 ? 19 : 30) * root.unit)
            width: root.lineWidth
            height: Math.round((index === 0 ? 9 : 4) * root.unit)
            opacity: root.barOpacity
            unit: root.unit
            leavesTrail: index === 0
        }
    }
    SafeRepeater {
        model: root.asRing ? root.member.gauges : null
        delegate: Item {
            id: gauge

            required property int index
            required property string paint
            required property list<real> fills
            required property list<string> paints

            Lazy {
                active: gauge.index === 0
                delegate: Dial {
                    label: root.member.name
                    iconName: root.dead ? "skull" : ""
                    paint: gauge.paint
                    briefText: root.member.briefText
                    fills: gauge.fills
                    paints: gauge.paints
                    hasHalfLayer: false
                    unit: root.unit
                    ringOpacity: root.barOpacity
                }
            }
        }
    }
    SafeRepeater {
        model: root.asBar && root.showsEffects ? root.member.effects : null
        delegate: Emblem {
            required property int index
            required property string paint
            required kind
            required fill

            x: root.lineWidth + Math.round((6 + 24 * index) * root.unit)
            y: root.height - height
            width: Math.round(22 * root.unit)
            height: width
            tone: Theme.paint(paint)
        }
    }
}
