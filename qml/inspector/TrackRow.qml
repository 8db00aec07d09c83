import QtQuick
import QtQuick.Layouts
import Hudscope.Items
import Hudscope.Models

Item {
    id: root

    required property string trackId
    required property string label
    required property string shape
    required property string paint
    required property string valueText
    required property string detailText
    required property bool selected
    required property TrackList tracks
    required property real headWidth
    required property real plotWidth

    signal picked
    signal removed

    readonly property bool isPlot: root.shape === "plot"
    readonly property int lineHeight: 2.5 * Theme.gap

    objectName: "track " + root.label
    height: root.isPlot ? 7 * Theme.gap : root.lineHeight
    Accessible.role: Accessible.Chart
    Accessible.name: `${root.label} ${root.valueText} ${root.detailText}`

    Rectangle {
        anchors.fill: parent
        visible: root.selected
        color: Theme.raised
    }
    Rectangle {
        x: Theme.gap
        width: root.headWidth + root.plotWidth - Theme.gap
        height: Theme.hairline
        color: Theme.raised
    }
    MouseArea {
        id: head

        width: root.headWidth
        height: root.height
        hoverEnabled: true
        onClicked: root.picked()

        RowLayout {
            x: 1.5 * Theme.gap
            y: root.isPlot ? Theme.gap : 0
            width: head.width - 2.5 * Theme.gap
            height: root.lineHeight
            spacing: Theme.gap / 2

            Cell {
                text: root.label
                font.weight: root.isPlot ? Font.Medium : Font.Normal
            }
            PlainLabel {
                Layout.maximumWidth: 0.5 * head.width
                text: root.valueText
                size: root.isPlot ? Theme.bodyFont : Theme.smallFont
                color: plot.color
                font.weight: Font.Medium
            }
            PlainLabel {
                visible: root.detailText !== ""
                text: root.detailText
                size: Theme.smallFont - 1
                color: Theme.dimText
            }
            SmallButton {
                visible: head.containsMouse
                implicitHeight: root.lineHeight
                text: qsTr("Remove from the timeline")
                iconName: "ui/close"
                onClicked: root.removed()
            }
        }
        PlainLabel {
            x: 1.5 * Theme.gap
            y: Theme.gap + root.lineHeight
            width: head.width - 2.5 * Theme.gap
            visible: root.isPlot
            text: plot.scaleText
            size: Theme.smallFont - 1
            color: Theme.dimText
        }
        Tip {
            shown: head.containsMouse && root.detailText !== ""
            text: Words.filled(qsTr("%1 is active for %2 of the time on show"), root.label, root.detailText)
        }
    }
    TrackPlot {
        id: plot

        x: root.headWidth
        width: root.plotWidth
        height: root.height
        tracks: root.tracks
        trackId: root.trackId
        shape: root.shape
        color: Theme.paint(root.paint)
        gainColor: Theme.positive
        lossColor: Theme.negative
        textColor: Theme.text
        font.pixelSize: Theme.smallFont - 2
    }
}
