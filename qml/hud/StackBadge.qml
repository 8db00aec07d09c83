import QtQuick

// An effect's stacks, on the corner of its emblem.
Rectangle {
    id: root

    required property string text
    required property int side
    required property real widest

    anchors.right: parent.right
    anchors.bottom: parent.bottom
    anchors.rightMargin: -0.1 * root.side
    anchors.bottomMargin: root.side < 32 ? -2 : 0
    visible: root.text !== ""
    height: Math.max(10, Math.round(0.36 * root.side))
    width: Math.min(root.widest, Math.max(root.height, label.implicitWidth + 0.3 * root.height))
    radius: root.height / 2
    color: Theme.text

    PlainLabel {
        id: label

        anchors.fill: parent
        text: root.text
        font.pixelSize: Math.max(8, Math.round(0.74 * root.height))
        color: Theme.background
        font.weight: Font.Bold
        horizontalAlignment: Text.AlignHCenter
    }
}
