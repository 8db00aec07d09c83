pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

// Every bar of one actor, in equal cells.
Grid {
    id: root

    required property ActorModel actor
    required property real unit
    required property real barHeight
    readonly property real barWidth: (root.width - (root.columns - 1) * root.columnSpacing) / root.columns

    columnSpacing: 3 * root.unit

    SafeRepeater {
        model: root.actor.lacksHealthBar ? root.actor.gauges : null
        delegate: AttributeBar {
            required property int index

            visible: index === 0
            width: root.barWidth
            height: root.barHeight
            unit: root.unit
            iconName: "heart"
        }
    }
    SafeRepeater {
        model: root.actor.meters
        delegate: MeterBar {
            width: root.barWidth
            height: root.barHeight
            unit: root.unit
        }
    }
    SafeRepeater {
        model: root.actor.bars
        delegate: AttributeBar {
            required property bool numberOnly
            required iconName

            visible: !numberOnly
            width: root.barWidth
            height: root.barHeight
            unit: root.unit
        }
    }
    PetBar {
        visible: root.actor.pet.exists
        width: root.barWidth
        height: root.barHeight
        unit: root.unit
        pet: root.actor.pet
        tone: Theme.paint(root.actor.petPaint)
    }
}
