import QtQuick
import Hudscope.Models

LayeredGauge {
    id: root

    required property Meter meter

    layers: root.meter.segments
    Accessible.name: root.meter.label
    Accessible.description: root.meter.valueText
}
