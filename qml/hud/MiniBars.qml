pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

// Health, and beneath it a thinner bar that shares its line with the pet's.
Item {
    id: root

    required property ActorModel actor

    property real thinShare: 0.27
    property bool eases: true
    property bool leavesTrail: true

    readonly property bool hasSecondLine: root.actor.gauges.count > 1 || root.actor.pet.exists
    readonly property int gap: Math.max(1, Math.round(0.35 * root.thinShare * root.height))
    readonly property int thin: Math.max(2, Math.round(root.thinShare * root.height))
    readonly property int petWidth: root.actor.pet.exists ? Math.round(0.22 * root.width) : 0
    readonly property real radius: 0.13 * root.height

    SafeRepeater {
        model: root.actor.gauges
        delegate: Rectangle {
            id: gauge

            required property int index
            required property real fill
            required property string paint

            y: gauge.index === 0 ? 0 : root.height - root.thin
            width: gauge.index === 0 || root.petWidth === 0 ? root.width : root.width - root.petWidth - 2 * root.gap
            height: gauge.index > 0 ? root.thin : root.height - (root.hasSecondLine ? root.thin + root.gap : root.gap)
            radius: root.radius
            color: Theme.inset

            BarFill {
                fill: gauge.fill
                color: Theme.paint(gauge.paint)
                radius: root.radius
                eases: root.eases
                leavesTrail: root.leavesTrail && gauge.index === 0
            }
        }
    }
    Lazy {
        active: root.actor.pet.exists
        delegate: Rectangle {
            x: root.width - root.petWidth
            y: root.height - root.thin
            width: root.petWidth
            height: root.thin
            radius: root.radius
            color: Theme.inset

            PetFills {
                pet: root.actor.pet
                tone: Theme.paint(root.actor.petPaint)
                eases: root.eases
                radius: root.radius
            }
        }
    }
}
