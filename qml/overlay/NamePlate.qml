import QtQuick
import Hudscope.Models

Column {
    id: root

    required property WidgetModel widgetData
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
        opacity: root.widgetData.faded ? Theme.dimmed : 1
        text: root.widgetData.name
        size: (root.large ? 28 : root.small ? 16 : 22) * root.unit
        weight: Font.Bold
        centered: root.large
    }
    AirText {
        id: caption

        visible: caption.text !== ""
        width: root.lineWidth
        height: Math.round(18 * root.unit)
        text: root.widgetData.statusText !== "" || root.small ? root.widgetData.statusText : root.widgetData.caption
        size: 13 * root.unit
        color: root.widgetData.status === "stale" ? Theme.warning : root.widgetData.status === "dead" ? Theme.negative : Theme.dimText
        centered: root.large
    }
}
