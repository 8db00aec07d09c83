pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Hudscope.Models

// One character, as large as the room allows. Everything is measured in `unit`s: the largest that
// lets all of it fit, and what is then left over goes to the bars and the gaps.
Card {
    id: root

    required property ActorModel actor
    property bool pinned

    signal unpinned

    readonly property int numberCount: root.actor.bars.numberOnlyCount
    readonly property int barCount: root.actor.meters.count + root.actor.bars.count - root.numberCount
                                    + (root.actor.lacksHealthBar ? 1 : 0) + (root.actor.pet.exists ? 1 : 0)
    readonly property int barColumns: Math.max(1, Math.min(Math.floor(root.width / 180), Math.round(Math.sqrt(root.barCount * root.width / Math.max(1, root.height) / 5))))
    readonly property int barRows: Math.ceil(root.barCount / root.barColumns)
    readonly property int tileRows: Math.ceil(root.numberCount / Math.max(1, Math.min(root.width > root.height ? 8 : 6, Math.floor(root.width / 44))))
    readonly property int tileColumns: Math.max(1, Math.ceil(root.numberCount / Math.max(1, root.tileRows)))
    readonly property real unitsNeeded: 13.5 + (root.actor.hasHadEffects ? 14 : 0) + 7.5 * root.barRows + 8.5 * root.tileRows
    readonly property real unit: Math.max(3.4, Math.min(root.width / (root.height > 1.3 * root.width ? 52 : 64), root.height / Math.max(48, root.unitsNeeded)))
    readonly property real spare: Math.max(0, root.height - root.unitsNeeded * root.unit)
    readonly property real barGrowth: Math.min((root.height > root.width ? 12 : 8) * root.unit, 0.7 * root.spare / Math.max(1, root.barRows))
    readonly property real slack: Math.min(4 * root.unit, (root.spare - root.barGrowth * root.barRows) / (root.barRows + 3))
    readonly property real dataOpacity: root.actor.stale || root.actor.dead ? Theme.dimmed : 1

    Accessible.role: Accessible.Grouping
    Accessible.name: root.actor.name

    Flickable {
        id: flickable

        anchors.fill: parent
        contentHeight: column.y + column.height + 2 * root.unit
        interactive: flickable.contentHeight > flickable.height + 1
        clip: flickable.interactive
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ThinScrollBar {
            visible: flickable.interactive
        }

        Column {
            id: column

            x: Math.round(3 * root.unit)
            y: Math.round(Math.max(2 * root.unit, 0.45 * (root.height - column.height)))
            width: root.width - 2 * column.x
            spacing: Math.floor(1.5 * root.unit + root.slack)

            ActorHeading {
                width: column.width
                height: Math.floor(8.5 * root.unit)
                actor: root.actor
                pinned: root.pinned
                onUnpinned: root.unpinned()
            }
            EffectStrip {
                id: strip

                visible: root.actor.hasHadEffects
                width: column.width
                height: Math.floor(12.5 * root.unit)
                actor: root.actor

                PlainLabel {
                    anchors.fill: parent
                    visible: strip.total === 0
                    text: qsTr("No effects")
                    size: 2.2 * root.unit
                    color: Theme.dimText
                }
            }
            ActorBars {
                visible: root.barCount > 0
                width: column.width
                opacity: root.dataOpacity
                actor: root.actor
                unit: root.unit
                columns: root.barColumns
                rowSpacing: column.spacing
                barHeight: Math.floor(6 * root.unit + root.barGrowth)
            }
            Grid {
                id: tiles

                visible: root.numberCount > 0
                opacity: root.dataOpacity
                columns: root.tileColumns
                spacing: Math.floor(root.unit)

                SafeRepeater {
                    model: root.actor.bars
                    delegate: NumberTile {
                        required property bool numberOnly

                        visible: numberOnly
                        width: (column.width + tiles.spacing) / tiles.columns - tiles.spacing
                        height: Math.floor(7.5 * root.unit)
                        unit: root.unit
                    }
                }
            }
            Paragraph {
                visible: root.barCount + root.numberCount === 0
                width: column.width
                text: qsTr("The game has sent no bars for this character yet.")
                size: 2 * root.unit
            }
        }
    }
}
