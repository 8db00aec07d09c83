import QtQuick
import QtQuick.Layouts
import Hudscope.App

// What is on air, to be edited in place, over a stand-in for the footage.
ColumnLayout {
    id: root

    required property OverlayOutput overlayOutput
    required property LayoutEditor arranger
    property bool bright

    spacing: Theme.gap / 2

    RowLayout {
        spacing: 0

        LayoutTools {
            arranger: root.arranger
            showsText: root.width > 50 * Theme.gap
        }
        FlatButton {
            objectName: "backdrop"
            text: root.bright ? qsTr("Try it over dark footage") : qsTr("Try it over bright footage")
            iconName: "ui/contrast"
            showsText: false
            onClicked: root.bright = !root.bright
        }
        PlainLabel {
            objectName: "airStatus"
            Layout.fillWidth: true
            Layout.leftMargin: Theme.gap
            text: root.overlayOutput.showsDemo ? qsTr("Demo, not on air") : root.overlayOutput.showsStandIn ? qsTr("Replay, not on air") : qsTr("On air: %1").arg(root.overlayOutput.sourceName)
            size: Theme.smallFont + 1
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 8
            color: root.overlayOutput.showsStandIn ? Theme.dimText : Theme.positive
            font.weight: Font.Medium
            horizontalAlignment: Text.AlignRight
        }
    }
    Item {
        id: room

        readonly property size canvas: Qt.size(root.overlayOutput.preview.canvas.width, root.overlayOutput.preview.canvas.height)
        readonly property real fit: Math.min(room.width / room.canvas.width, room.height / room.canvas.height)

        Layout.fillWidth: true
        Layout.fillHeight: true

        Rectangle {
            objectName: "preview"
            anchors.centerIn: parent
            width: Math.round(room.fit * room.canvas.width)
            height: Math.round(room.fit * room.canvas.height)
            clip: true
            gradient: Gradient {
                GradientStop { position: 0; color: root.bright ? Theme.daySky : Theme.nightSky }
                GradientStop { position: 1; color: root.bright ? Theme.dayGround : Theme.nightGround }
            }

            EditableLayout {
                anchors.fill: parent
                layout: root.overlayOutput.preview
                arranger: root.arranger
            }
        }
    }
}
