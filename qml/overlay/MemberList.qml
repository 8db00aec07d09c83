pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

CellGrid {
    id: root

    required property WidgetModel widgetData
    required property string style
    required property real unit

    cellWidth: root.style === "ring" ? Math.round(72 * root.unit) : root.room
    rowSpacing: root.style === "bar" ? Math.round(6 * root.unit) : 0

    SafeRepeater {
        model: root.widgetData.members
        delegate: MemberCell {
            width: root.cellWidth
            style: root.style
            unit: root.unit
            showsEffects: root.widgetData.membersHaveEffects && root.room >= 160 * root.unit
            barOpacity: member.faded && !root.widgetData.faded ? Theme.dimmed : 1
        }
    }
    AirText {
        visible: root.widgetData.moreMembers > 0
        width: root.cellWidth
        height: Math.round((root.style === "ring" ? 62 : 20) * root.unit)
        text: "+" + root.widgetData.moreMembers
        size: 16 * root.unit
        weight: Font.Bold
        centered: true
    }
}
