pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Items
import Hudscope.Models

// What one widget shows of one character.
Item {
    id: root

    required property HudLook screenLook
    required property string widgetId
    required property rect box
    required property WidgetModel parts
    required property string label
    required property string font
    required property bool outlined
    required property bool choice
    required property bool offersChoice
    required property bool entering
    required property bool leaving
    property bool arrived: !root.entering
    property real presence: root.arrived && !root.leaving ? 1 : 0
    readonly property HudLook look: root.outlined ? root.screenLook : root.screenLook.plain

    signal chosen
    signal tapped(kind: int, value: string, place: point)

    objectName: "widget " + root.widgetId
    x: root.box.x
    y: root.box.y - Math.round(12 * (1 - root.presence))
    width: root.box.width
    height: root.box.height
    opacity: root.presence
    Accessible.role: Accessible.Grouping
    Accessible.name: root.label
    Component.onCompleted: root.arrived = true

    Behavior on presence {
        NumberAnimation {
            duration: root.screenLook.passage
            easing.type: Easing.OutCubic
        }
    }

    SafeRepeater {
        model: root.parts.plates
        delegate: Rectangle {
            required property rect box
            required property real fade
            required property int depth
            required property string paint
            required property real corner

            objectName: "plate"
            x: box.x
            y: box.y
            z: depth
            width: box.width
            height: box.height
            opacity: fade
            radius: corner
            color: root.look.paint(paint)
        }
    }
    SafeRepeater {
        model: root.parts.polygons
        delegate: PolygonPlate {
            required property rect box
            required property real fade
            required property int depth
            required property string paint
            required property string gradient
            required property string borderPaint
            required outline
            required borderWidth

            objectName: "plate"
            x: box.x
            y: box.y
            z: depth
            width: box.width
            height: box.height
            opacity: fade
            color: root.look.paint(paint)
            endColor: root.look.paint(gradient)
            borderColor: root.look.paint(borderPaint)
        }
    }
    Lazy {
        active: root.choice && root.offersChoice
        delegate: TapButton {
            objectName: "follow " + root.label
            anchors.fill: parent
            Accessible.description: qsTr("Follow this character")
            look: root.look
            text: root.label
            onClicked: root.chosen()
        }
    }
    SafeRepeater {
        model: root.parts.meters
        delegate: MeterGauge { look: root.look }
    }
    SafeRepeater {
        model: root.parts.bars
        delegate: BarGauge { look: root.look }
    }
    SafeRepeater {
        model: root.parts.gauges
        delegate: BarGauge { look: root.look }
    }
    SafeRepeater {
        model: root.parts.tracks
        delegate: StillTrack { look: root.look }
    }
    SafeRepeater {
        model: root.parts.pet
        delegate: PetGauge { look: root.look }
    }
    SafeRepeater {
        model: root.parts.effects
        delegate: Emblem { look: root.look }
    }
    SafeRepeater {
        model: root.parts.emblems
        delegate: Emblem { look: root.look }
    }
    SafeRepeater {
        model: root.parts.icons
        delegate: Icon {
            required property rect box
            required property real fade
            required property string paint
            required name
            required covers
            required corner
            required slant

            objectName: "icon"
            x: box.x
            y: box.y
            size: box.width
            implicitHeight: Math.max(1, box.height)
            opacity: fade
            color: root.look.paint(paint)
            halo: root.look.halo
        }
    }
    SafeRepeater {
        model: root.parts.texts
        delegate: WidgetText { look: root.look; font: root.font }
    }
    SafeRepeater {
        model: root.look.onAir ? null : root.parts.slotList
        delegate: SlotName {}
    }
    SafeRepeater {
        model: root.offersChoice ? root.parts.taps : null
        delegate: TapButton {
            required property rect box
            required property int kind
            required property string value
            required property string label

            objectName: "tap " + label
            x: box.x
            y: box.y
            width: box.width
            height: box.height
            look: root.look
            text: label
            onClicked: root.tapped(kind, value, Qt.point(root.x + x + pressX, root.y + y + pressY))
        }
    }
    Lazy {
        active: root.choice
        delegate: RepaintBlock {
            id: block

            height: root.height

            Connections {
                function onValuesChanged(right: real): void {
                    block.width = right
                    block.update()
                }

                target: root.parts
            }
        }
    }
}
