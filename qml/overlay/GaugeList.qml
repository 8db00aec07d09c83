pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

CellGrid {
    id: root

    required property KeyedListModel gauges
    required property string style
    required property real unit

    cellWidth: root.style === "ring" ? Math.round(72 * root.unit) : root.room
    rowSpacing: Math.round((root.style === "bar" ? 6 : root.style === "number" ? 2 : 0) * root.unit)

    SafeRepeater {
        model: root.gauges
        delegate: GaugeCell {
            width: root.cellWidth
            style: root.style
            unit: root.unit
        }
    }
}
