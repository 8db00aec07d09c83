pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

LabelledBar {
    id: root

    required property PetHealthBar pet
    readonly property string petName: root.pet.name === "" ? qsTr("Pet") : root.pet.name

    label: root.pet.skinName === "" ? root.petName : root.petName + " · " + root.pet.skinName
    valueText: root.pet.valueText
    iconName: "paw"
    tone: Theme.pet
    badges: [
        SafeRepeater {
            model: root.pet.symbols
            delegate: Emblem {
                id: symbol

                required property string name

                width: Math.round(0.9 * root.headHeight)
                height: symbol.width

                HoverHandler {
                    id: hover
                }
                Tip {
                    shown: hover.hovered
                    text: symbol.name
                }
            }
        },
        TrendArrows {
            trend: root.pet.overTime
            size: 0.9 * root.headHeight
        }
    ]

    PetFills {
        pet: root.pet
        tone: root.tone
        radius: root.radius
    }
}
