pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Hudscope.Models

// One character in brief. A wide cell has its effects beside the bars, and a tall one beneath them.
// In a very low one, the name lies over the bars.
AbstractButton {
    id: root

    required property ActorModel actor
    property bool showsEffects: true
    property bool eases: true

    readonly property bool low: root.height < 36
    readonly property bool stacked: root.showsEffects && root.height > 0.3 * root.width && root.height >= 64
    readonly property bool hasEffectRoom: root.stacked || (root.showsEffects && root.width >= 190)
    readonly property real unit: Math.min(root.height / (root.stacked ? 14 : 9.5), root.width / (root.stacked ? 30 : 50))
    readonly property int pad: root.low ? 2 : Math.round(Math.max(3, 1.3 * root.unit))
    readonly property int innerHeight: root.height - 2 * root.pad
    readonly property int barsWidth: (root.width - 2 * root.pad) * (root.stacked || !root.hasEffectRoom ? 1 : 0.62)
    readonly property int barsHeight: root.stacked ? 0.56 * root.innerHeight : Math.min(root.innerHeight, Math.max(32, (root.showsEffects ? 6.9 : 12) * root.unit))
    readonly property int barsY: root.stacked ? root.pad : (root.height - root.barsHeight) / 2
    readonly property int headHeight: root.low ? 0 : Math.max(14, Math.min(0.52 * root.barsHeight, 0.095 * root.barsWidth))
    readonly property bool faded: root.actor.stale || root.actor.dead

    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: `${root.actor.name} ${root.actor.summaryText} ${root.actor.statusText}`
    Accessible.description: qsTr("Follow this character")
    Keys.onReturnPressed: root.clicked()

    background: Card {
        radius: Math.min(1.5 * Theme.radius, root.height / 6)
        color: root.hovered ? Theme.raised : Theme.surface
        border.width: root.visualFocus ? 2 * Theme.hairline : 0
        border.color: Theme.accent
    }

    MiniBars {
        x: root.pad
        y: root.barsY + root.headHeight
        width: root.barsWidth
        height: root.barsHeight - root.headHeight
        opacity: (root.faded ? Theme.dimmed : 1) * (root.low ? 0.65 : 1)
        actor: root.actor
        thinShare: root.low ? 0.13 : 0.27
        eases: root.eases
        // It would show through the dimmed bar, and under the name.
        leavesTrail: root.eases && !root.low
    }
    PartyLine {
        x: root.low ? root.pad + 3 : root.pad
        y: root.barsY - 0.15 * root.headHeight
        width: root.low ? root.barsWidth - 6 : root.barsWidth
        height: root.low ? root.barsHeight - 3 : root.headHeight
        size: root.low ? Math.min(13, 0.66 * height) : 0.76 * root.headHeight
        actor: root.actor
        showsCaption: !root.low
    }
    Lazy {
        active: root.hasEffectRoom
        delegate: EffectStrip {
            id: strip

            x: root.stacked ? root.pad : root.barsWidth + 2 * root.pad
            y: root.stacked ? root.barsHeight + 1.6 * root.pad : root.pad
            width: root.width - strip.x - root.pad / 2
            height: root.stacked ? root.height - root.barsHeight - 2.2 * root.pad : root.innerHeight
            actor: root.actor
            allowsNames: false
            largestSide: Math.max(22, 5 * root.unit)
            smallestSide: Math.max(20, 3.4 * root.unit)
        }
    }
}
