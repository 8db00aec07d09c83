import QtQuick

// A name and a number over a track. Its children are the track's fills.
Item {
    id: root

    required property string label
    required property string valueText
    required property real unit
    property string iconName
    property color tone: Theme.dimText
    default property alias fills: track.data
    property alias badges: badgeRow.data
    readonly property real radius: track.radius
    readonly property real trackHeight: track.height
    readonly property real headHeight: Math.max(13, Math.min(root.height * 0.5, 6.5 * root.unit, 0.1 * root.width))

    Accessible.role: Accessible.ProgressBar
    //: %1 is a bar's name, %2 its value.
    Accessible.name: Words.filled(qsTr("%1: %2"), root.label, root.valueText)

    Icon {
        id: icon

        anchors.verticalCenter: name.verticalCenter
        name: root.iconName
        color: root.tone
        size: 0.62 * root.headHeight
    }
    PlainLabel {
        id: name

        x: root.iconName === "" ? 0 : Math.round(icon.width + 0.8 * root.unit)
        width: Math.max(0, value.x - name.x - badgeRow.width - 2 * root.unit)
        height: root.headHeight
        text: root.label
        size: 0.6 * root.headHeight
        color: Theme.dimText
        font.weight: Font.Medium
    }
    Row {
        id: badgeRow

        anchors.verticalCenter: name.verticalCenter
        x: Math.round(name.x + name.contentWidth + root.unit)
        spacing: 0.6 * root.unit
    }
    PlainLabel {
        id: value

        // A long number shrinks before it crowds the name out.
        x: root.width - value.width
        width: Math.min(Math.ceil(whole.advanceWidth) + 1, Math.max(0.6 * root.width, root.width - name.x - name.implicitWidth - badgeRow.width - 2.5 * root.unit))
        height: root.headHeight
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 8
        horizontalAlignment: Text.AlignRight
        text: root.valueText
        size: 0.8 * root.headHeight
        font.weight: Font.Medium
    }
    TextMetrics {
        id: whole

        font: value.font
        text: root.valueText
    }
    Rectangle {
        id: track

        y: Math.round(root.headHeight + 0.2 * root.unit)
        width: root.width
        height: Math.max(3, Math.round(root.height - track.y))
        radius: Math.min(track.height / 2, 0.8 * root.unit)
        color: Theme.inset
    }
}
