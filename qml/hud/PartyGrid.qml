pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Hudscope.Items
import Hudscope.Models

// Everyone but the focus, in the columns that make the rows largest. It scrolls only when even the
// smallest rows do not fit.
SafeGrid {
    id: root

    required property HudModel hudModel
    required property int spacing

    readonly property int total: Math.max(1, root.hudModel.others.count)
    readonly property bool crowded: root.total > 24
    readonly property int columns: root.bestColumns()
    readonly property int smallestCell: 18 + root.spacing

    function cellHeightFor(columnCount: int): real {
        return Math.min(root.height / Math.ceil(root.total / columnCount), 0.6 * root.width / columnCount)
    }

    function bestColumns(): int {
        const size = count => Math.min(root.cellHeightFor(count), root.width / count / 5)
        let best = 1
        for (let count = 2; count <= Math.min(root.total, root.width / 90); ++count) {
            if (size(count) > size(best) || root.cellHeightFor(best) < root.smallestCell)
                best = count
        }
        return best
    }

    model: root.hudModel.others
    cellWidth: Math.max(1, Math.floor(root.width / root.columns))
    cellHeight: Math.max(root.smallestCell, Math.floor(root.cellHeightFor(root.columns)))
    interactive: root.contentHeight > root.height
    clip: root.interactive
    cacheBuffer: 0
    currentIndex: -1
    ScrollBar.vertical: ThinScrollBar {}

    delegate: PartyRow {
        id: row

        objectName: "partyRow " + row.actor.actorId
        width: root.cellWidth - root.spacing
        height: root.cellHeight - root.spacing
        showsEffects: root.hudModel.othersHaveEffects
        // Easing would mean redrawing every bar of the crowd in every frame.
        eases: !root.crowded
        onClicked: root.hudModel.follow(row.actor.sourceId, row.actor.actorId)

        RepaintBlock {
            width: root.cellWidth
            height: root.cellHeight
            visible: root.crowded
            trigger: root.crowded ? row.actor.summaryText : ""
        }
    }
}
