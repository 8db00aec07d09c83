pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

LabelledBar {
    id: root

    required property Meter meter

    label: root.meter.label === "" ? "…" : root.meter.label
    valueText: root.meter.valueText

    SafeRepeater {
        model: root.meter.manySegments ? null : root.meter.segments
        delegate: BarFill {
            required property int index
            required property string paint
            required fill

            color: Theme.paint(paint)
            radius: root.radius
            leavesTrail: index === 0
        }
    }
    SafeRepeater {
        model: root.meter.manySegments ? root.meter.segments : null
        delegate: Rectangle {
            required property real fill
            required property string paint

            width: fill * root.width
            height: root.trackHeight
            radius: root.radius
            color: Theme.paint(paint)
        }
    }
}
