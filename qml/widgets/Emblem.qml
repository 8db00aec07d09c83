import QtQuick
import Hudscope.Items
import Hudscope.Models

// A row of an EffectEntryModel, or a pet's symbol: its frame, and its icon if it has one.
PlacedPart {
    id: root

    required property HudLook look
    required property string name
    required property string iconName
    required property string kind
    required property string paint
    required property real fill
    required property bool drains

    objectName: "emblem"
    Accessible.role: Accessible.Graphic
    Accessible.name: root.name

    EffectRing {
        id: ring

        anchors.fill: parent
        kind: root.kind
        fill: root.drains ? root.fill : -1
        color: root.look.paint(root.paint)
        backgroundColor: root.look.paint("inset")
    }
    Icon {
        anchors.centerIn: parent
        // A debuff's frame narrows at the bottom.
        anchors.verticalCenterOffset: root.kind === "debuff" ? -0.06 * root.height : 0
        name: root.iconName
        color: Qt.tint(ring.color, root.look.paint("text", 0.2))
        size: 0.54 * root.width
    }
}
