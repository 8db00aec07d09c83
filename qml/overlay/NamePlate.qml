import QtQuick
import Hudscope.Models

Column {
    id: root

    required property PanelModel panel
    required property string style
    required property real unit
    required property int room
    readonly property bool large: root.style === "ring"
    readonly property bool small: root.style === "number"
    readonly property int lineWidth: Math.min(root.room, Math.max(name.implicitWidth, caption.implicitWidth))

    AirText {
        id: name

        visible: name.text !== ""
        width: root.lineWidth
        height: Math.round((root.large ? 36 : root.small ? 20 : 28) * root.unit)
        opacity: root.panel.faded ? Theme.dimmed : 1
        text: root.panel.name
        size: (root.large ? 28 : root.small ? 16 : 22) * root.unit
        weight: Font.Bold
        centered: root.large
    }
    AirText {
        id: caption

        visible: caption.text !== ""
        width: root.lineWidth
        height: Math.round(18 * root.unit)
        text: root.panel.statusText !== "" || root.small ? root.panel.statusText : root.panel.caption
        size: 13 * root.unit
        color: root.panel.status === "stale" ? Theme.warning : root.panel.status === "dead" ? Theme.negative : Theme.dimText
        centered: root.large
    }
}
