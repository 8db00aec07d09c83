import QtQuick

LabelledBar {
    id: root

    required property string name
    required property real fill
    required property string paint

    label: root.name
    tone: Theme.paint(root.paint)

    BarFill {
        fill: Math.max(0, root.fill)
        color: root.tone
        radius: root.radius
    }
}
