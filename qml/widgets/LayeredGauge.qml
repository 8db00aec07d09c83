pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

Gauge {
    id: root

    property LayerList layers

    SafeRepeater {
        model: root.layers
        delegate: GaugeLayer {
            required property bool leads
            required fill
            required paint
            required faint
            required half

            look: root.look
            round: root.round
            bare: root.bare
            curve: root.curve
            eases: root.eases
            trails: root.trails && leads
        }
    }
}
