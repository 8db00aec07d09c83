import QtQuick
import QtQuick.Layouts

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
    readonly property real headHeight: Math.max(13, Math.min(root.height * 0.5, 6 * root.unit))

    Accessible.role: Accessible.ProgressBar
    //: %1 is a bar's name, %2 its value.
    Accessible.name: qsTr("%1: %2").arg(root.label).arg(root.valueText)

    RowLayout {
        width: root.width
        height: root.headHeight
        spacing: 0.8 * root.unit

        Icon {
            visible: root.iconName !== ""
            name: root.iconName
            color: root.tone
            size: 0.62 * root.headHeight
        }
        PlainLabel {
            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
            Layout.preferredHeight: root.headHeight
            text: root.label
            size: 0.6 * root.headHeight
            color: Theme.dimText
            font.weight: Font.Medium
        }
        Row {
            id: badgeRow

            spacing: 0.6 * root.unit
        }
        Item {
            Layout.fillWidth: true
        }
        PlainLabel {
            Layout.preferredHeight: root.headHeight
            text: root.valueText
            size: 0.8 * root.headHeight
            font.weight: Font.Medium
        }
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
