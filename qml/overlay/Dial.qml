pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Items

// A gauge as a ring, with its number inside and its name beneath.
Item {
    id: root

    required property string label
    required property string iconName
    required property string paint
    required property string briefText
    required property list<real> fills
    required property list<string> paints
    required property bool hasHalfLayer
    required property real unit
    property real ringOpacity: 1

    width: Math.round(72 * root.unit)
    height: Math.round(82 * root.unit)

    Item {
        id: ring

        x: Math.round((root.width - ring.width) / 2)
        y: 1
        width: Math.round(60 * root.unit)
        height: ring.width
        opacity: root.ringOpacity

        RingArc {
            anchors.fill: parent
            anchors.margins: -1
            thickness: 7 * root.unit + 2
            color: Theme.tint(Theme.halo, 0.8)
        }
        RingArc {
            anchors.fill: parent
            thickness: 7 * root.unit
            color: Theme.tint(Theme.line, 0.8)
        }
        SafeRepeater {
            model: root.fills.length
            delegate: RingArc {
                required property int index
                readonly property bool inner: root.hasHalfLayer && index === root.fills.length - 1

                anchors.fill: parent
                anchors.margins: inner ? Math.round(7 * root.unit) : 0
                thickness: (inner ? 3 : 7) * root.unit
                fill: root.fills[index] ?? 0
                color: Theme.paint(root.paints[index] ?? "accent")

                Behavior on fill {
                    enabled: Theme.animates && root.visible

                    NumberAnimation {
                        duration: Theme.motion
                        easing.type: Easing.OutCubic
                    }
                }
            }
        }
    }
    AirIcon {
        anchors.horizontalCenter: ring.horizontalCenter
        y: Math.round(12 * root.unit)
        name: root.iconName
        color: Theme.paint(root.paint)
        size: 12 * root.unit
    }
    AirText {
        anchors.centerIn: ring
        anchors.verticalCenterOffset: root.iconName === "" ? 0 : Math.round(3 * root.unit)
        width: Math.round(44 * root.unit)
        text: root.briefText
        size: 15 * root.unit
        minimumSize: 8 * root.unit
        weight: Font.Bold
        centered: true
    }
    AirText {
        y: Math.round(63 * root.unit)
        width: root.width
        height: Math.round(18 * root.unit)
        text: root.label
        size: 12 * root.unit
        centered: true
    }
}
