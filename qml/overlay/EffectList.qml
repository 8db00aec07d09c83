pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

CellGrid {
    id: root

    required property WidgetModel widgetData
    required property string style
    required property real unit
    readonly property int cellHeight: Math.round((root.style === "bar" ? 28 : root.style === "number" ? 34 : root.widgetData.hasTimes ? 60 : 44) * root.unit)

    cellWidth: root.style === "bar" ? root.room : Math.round((root.style === "ring" ? 48 : 92) * root.unit)
    rowSpacing: root.style === "bar" ? Math.round(4 * root.unit) : 0

    SafeRepeater {
        model: root.widgetData.effects
        delegate: EffectCell {
            width: root.cellWidth
            height: root.cellHeight
            style: root.style
            unit: root.unit
        }
    }
    AirText {
        visible: root.widgetData.moreEffects > 0
        width: root.cellWidth
        height: Math.min(root.cellHeight, Math.round(42 * root.unit))
        text: "+" + root.widgetData.moreEffects
        size: 16 * root.unit
        weight: Font.Bold
        centered: true
    }
}
