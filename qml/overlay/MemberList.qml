pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

CellGrid {
    id: root

    required property PanelModel panel
    required property string style
    required property real unit

    cellWidth: root.style === "ring" ? Math.round(72 * root.unit) : root.room
    rowSpacing: root.style === "bar" ? Math.round(6 * root.unit) : 0

    SafeRepeater {
        model: root.panel.members
        delegate: MemberCell {
            width: root.cellWidth
            style: root.style
            unit: root.unit
            showsEffects: root.panel.membersHaveEffects && root.room >= 160 * root.unit
            barOpacity: member.faded && !root.panel.faded ? Theme.dimmed : 1
        }
    }
    AirText {
        visible: root.panel.moreMembers > 0
        width: root.cellWidth
        height: Math.round((root.style === "ring" ? 62 : 20) * root.unit)
        text: "+" + root.panel.moreMembers
        size: 16 * root.unit
        weight: Font.Bold
        centered: true
    }
}
