pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hudscope.Models

// One character in brief. A wide cell has its effects beside the bars, and a tall one beneath them.
AbstractButton {
    id: root

    required property ActorModel actor

    readonly property bool stacked: root.height > 0.3 * root.width && root.height >= 64
    readonly property bool hasEffectRoom: root.stacked || root.width >= 200
    readonly property real unit: Math.min(root.height / (root.stacked ? 14 : 9.5), root.width / (root.stacked ? 30 : 50))
    readonly property real pad: Math.round(Math.max(3, 1.3 * root.unit))
    readonly property real innerHeight: root.height - 2 * root.pad
    readonly property real barsWidth: Math.round((root.width - 2 * root.pad) * (root.stacked || !root.hasEffectRoom ? 1 : 0.62))
    readonly property real barsHeight: Math.round(root.innerHeight * (root.stacked ? 0.58 : 1))
    readonly property real headHeight: Math.round(Math.max(13, Math.min(0.52 * root.barsHeight, 4 * root.unit)))
    readonly property bool faded: root.actor.stale || root.actor.dead

    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: [root.actor.name, root.actor.summaryText, root.actor.statusText].join(" ")
    Accessible.description: qsTr("Follow this character")
    Keys.onReturnPressed: root.clicked()

    background: Card {
        radius: Math.min(1.5 * Theme.radius, root.height / 6)
        color: root.hovered ? Theme.raised : Theme.surface
        border.width: root.visualFocus ? 2 * Theme.hairline : 0
        border.color: Theme.accent
    }

    RowLayout {
        x: root.pad
        y: root.pad - 0.1 * root.headHeight
        width: root.barsWidth
        height: root.headHeight
        spacing: 0.8 * root.unit

        PlainLabel {
            id: name

            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(name.implicitWidth)
            Layout.preferredHeight: root.headHeight
            text: root.actor.name
            size: 0.74 * root.headHeight
            color: root.faded ? Theme.dimText : Theme.text
            font.weight: Font.Medium
        }
        PlainLabel {
            id: caption

            Layout.fillWidth: true
            Layout.preferredWidth: 0
            Layout.preferredHeight: root.headHeight
            text: root.actor.caption
            opacity: caption.width >= Math.min(caption.implicitWidth, 4 * caption.font.pixelSize) ? 1 : 0
            size: 0.54 * root.headHeight
            color: Theme.dimText
        }
        PlainLabel {
            Layout.maximumWidth: 0.6 * root.barsWidth
            Layout.preferredHeight: root.headHeight
            text: root.faded ? root.actor.statusText : root.actor.summaryText
            size: 0.62 * root.headHeight
            color: root.actor.stale ? Theme.warning : root.actor.dead ? Theme.negative : Theme.text
        }
    }
    MiniBars {
        x: root.pad
        y: root.pad + root.headHeight
        width: root.barsWidth
        height: root.barsHeight - root.headHeight
        opacity: root.faded ? Theme.dimmed : 1
        actor: root.actor
    }
    EffectStrip {
        id: strip

        x: root.stacked ? root.pad : root.barsWidth + 2 * root.pad
        y: root.stacked ? root.barsHeight + 1.6 * root.pad : root.pad + (strip.showsTimes ? Math.max(0, (root.innerHeight - strip.rows * (1.04 * strip.side + 13)) / 2) * (strip.rows === 1 ? 1 : 0) : 0)
        width: root.width - strip.x - root.pad / 2
        height: root.stacked ? root.height - root.barsHeight - 2.2 * root.pad : root.innerHeight
        visible: root.hasEffectRoom
        opacity: root.actor.stale ? Theme.dimmed : 1
        effects: root.actor.effects
        allowsNames: false
        largestSide: Math.max(20, 5 * root.unit)
        smallestSide: Math.max(20, 3.6 * root.unit)
    }
}
