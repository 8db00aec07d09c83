pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

LabelledBar {
    id: root

    required property Meter meter

    label: root.meter.label === "" ? "…" : root.meter.label
    valueText: root.meter.valueText

    Repeater {
        model: root.meter.segments
        delegate: BarFill {
            required property int index
            required property string paint
            required fill

            color: Theme.paint(paint)
            radius: root.radius
            leavesTrail: index === 0
        }
    }
}
