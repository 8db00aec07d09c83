pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

// Effects as large as the strip allows: they shrink, wrap, and at last leave a count of the rest.
Item {
    id: root

    required property ActorModel actor
    readonly property int total: effects.total
    property real largestSide: root.height
    property real smallestSide: 24
    property bool allowsNames: true

    readonly property real namedSide: Math.min(root.largestSide, root.height / 1.66, root.width / (1.4 * Math.max(1, root.total)))
    readonly property bool showsNames: root.allowsNames && root.namedSide >= 44
    readonly property bool showsTimes: root.height >= root.smallestSide + 12
    readonly property real pitch: root.showsNames ? 1.4 : root.showsTimes ? 1.24 : 1.12
    readonly property int rows: root.showsNames ? 1 : root.bestRows()
    readonly property int side: Math.floor(root.showsNames ? root.namedSide : Math.max(root.sideFor(root.rows), Math.min(root.smallestSide, root.height)))
    // However small the icons, a time needs room for "59 min".
    readonly property real cellWidth: Math.max(root.side * root.pitch, root.showsTimes ? 29 : 1)
    readonly property int columns: Math.max(1, Math.floor(root.width / root.cellWidth + 0.01))
    readonly property int capacity: root.columns * root.rows
    readonly property int shown: root.total > root.capacity ? root.capacity - 1 : root.total
    readonly property real cellHeight: root.height / root.rows

    readonly property real inset: Math.max(0, root.cellHeight - (root.showsNames ? 1.66 * root.side : root.showsTimes ? Math.max(1.34 * root.side, root.side + 13) : root.side)) / 2

    function sideFor(rowCount: int): real {
        const cell = root.height / rowCount
        const byHeight = root.showsTimes ? Math.min(cell / 1.38, cell - 14) : cell
        const byWidth = root.width / (root.pitch * Math.ceil(Math.max(1, root.total) / rowCount))
        return Math.min(root.largestSide, byHeight, byWidth)
    }

    function bestRows(): int {
        let best = 1
        while (root.sideFor(best + 1) > Math.max(root.sideFor(best), root.smallestSide))
            ++best
        return best
    }

    objectName: "effectStrip"
    opacity: root.actor.stale ? Theme.dimmed : 1

    EffectEntryModel {
        id: effects

        actor: root.actor
        limit: root.shown
    }
    SafeRepeater {
        model: effects
        delegate: EffectIcon {
            required property int index

            x: Math.round(index % root.columns * root.cellWidth)
            y: Math.round(Math.floor(index / root.columns) * root.cellHeight + root.inset)
            width: Math.floor(root.cellWidth)
            height: root.cellHeight - 2 * root.inset
            side: root.side
            showsTime: root.showsTimes
            showsName: root.showsNames
        }
    }
    PlainLabel {
        x: (root.columns - 1) * root.cellWidth
        y: (root.rows - 1) * root.cellHeight + root.inset
        width: root.cellWidth
        height: root.side
        visible: root.shown < root.total
        text: "+" + (root.total - root.shown)
        size: 0.45 * root.side
        elide: Text.ElideNone
        color: Theme.dimText
        horizontalAlignment: Text.AlignHCenter
    }
}
