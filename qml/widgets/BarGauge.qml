import QtQuick

// A row of an AttributeBarModel, or anything else that has one fill.
Gauge {
    id: root

    required property string name
    required property string valueText
    required property real fill
    required property string paint

    Accessible.name: root.name
    Accessible.description: root.valueText

    GaugeLayer {
        look: root.look
        round: root.round
        bare: root.bare
        curve: root.curve
        eases: root.eases
        trails: root.trails
        fill: Math.max(0, root.fill)
        paint: root.paint
    }
}
