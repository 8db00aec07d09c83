import QtQuick
import Hudscope.Items

// An icon or a monogram in an effect's frame.
Item {
    id: root

    required property string iconName
    required property string monogram
    property string kind: "buff"
    property real fill: -1
    property color tone: Theme.kindColor(root.kind)
    // A debuff's frame narrows at the bottom.
    readonly property real lift: root.kind === "debuff" ? -0.06 * root.height : 0

    EffectRing {
        anchors.fill: parent
        kind: root.kind
        fill: root.fill
        color: root.tone
        backgroundColor: Theme.inset
    }
    Icon {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: root.lift
        name: root.iconName
        color: Qt.tint(root.tone, Theme.tint(Theme.text, 0.2))
        size: 0.54 * root.width
    }
    PlainLabel {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: root.lift
        visible: root.iconName === ""
        text: root.monogram
        font.pixelSize: Math.max(7, Math.round(0.38 * root.width))
        font.weight: Font.Bold
    }
}
