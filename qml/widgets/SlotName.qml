import QtQuick

// A row of a SlotListModel: names the slot that other parts draw, for a screen reader.
PlacedPart {
    id: root

    required property string name
    required property string timeText

    objectName: "slot"
    Accessible.role: Accessible.Graphic
    Accessible.name: root.name
    Accessible.description: root.timeText
}
