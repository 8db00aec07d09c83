import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hudscope.App

// One screen's layout, to be edited in place. The overlay lies over a stand-in for the footage.
ColumnLayout {
    id: root

    required property Session session
    required property LayoutEditor arranger
    // Its `width` and `height`.
    required property Setting screenOptions
    property bool bright
    property bool turned

    readonly property list<string> screens: ["overlay", "monitor", "phone"]
    readonly property bool forAir: root.arranger.screen === "overlay"
    readonly property bool onPhone: root.arranger.screen === "phone"
    readonly property OverlayOutput overlayOutput: root.session.overlayOutput
    readonly property Setting across: Setting { scope: root.screenOptions; key: root.onPhone && root.turned ? "height" : "width" }
    readonly property Setting down: Setting { scope: root.screenOptions; key: root.onPhone && root.turned ? "width" : "height" }

    spacing: Theme.gap / 2

    Flow {
        Layout.fillWidth: true
        spacing: Theme.gap / 2

        Tabs {
            titles: [qsTr("Overlay"), qsTr("Monitor"), qsTr("Phone")]
            current: Words.positionOf(root.screens, root.arranger.screen)
            height: Theme.controlHeight
            onPicked: index => root.session.editedScreen = root.screens[index]
        }
        LayoutTools {
            arranger: root.arranger
            showsText: root.width > 85 * Theme.gap
        }
        FlatButton {
            objectName: "backdrop"
            visible: root.forAir
            text: root.bright ? qsTr("Try it over dark footage") : qsTr("Try it over bright footage")
            iconName: "ui/contrast"
            showsText: false
            onClicked: root.bright = !root.bright
        }
        FlatButton {
            objectName: "turnPhone"
            visible: root.onPhone
            text: root.turned ? qsTr("Stand the phone upright") : qsTr("Turn the phone on its side")
            iconName: "ui/turn"
            showsText: false
            onClicked: root.turned = !root.turned
        }
        PlainLabel {
            objectName: "airStatus"
            visible: root.forAir
            width: Math.min(implicitWidth, root.width)
            height: Theme.controlHeight
            leftPadding: Theme.gap
            text: root.overlayOutput.showsDemo ? qsTr("Demo, not on air") : root.overlayOutput.showsStandIn ? qsTr("Replay, not on air") : qsTr("On air: %1").arg(root.overlayOutput.sourceName)
            size: Theme.smallFont + 1
            color: root.overlayOutput.showsStandIn ? Theme.dimText : Theme.positive
            font.weight: Font.Medium
        }
    }
    Flickable {
        id: room

        // A phone keeps its true size, since what fits depends on that.
        readonly property real fit: root.onPhone ? 1 : Math.min(room.width / Math.max(1, root.across.number), room.height / Math.max(1, root.down.number))

        Layout.fillWidth: true
        Layout.fillHeight: true
        contentWidth: root.onPhone ? Math.max(room.width, preview.width + 2) : room.width
        contentHeight: root.onPhone ? Math.max(room.height, preview.height + 2) : room.height
        clip: root.onPhone
        interactive: root.onPhone
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ThinScrollBar {}
        ScrollBar.horizontal: ThinScrollBar {}

        Rectangle {
            id: preview

            objectName: "preview"
            anchors.centerIn: parent
            width: Math.round(room.fit * root.across.number)
            height: Math.round(room.fit * root.down.number)
            clip: true
            color: Theme.background

            Rectangle {
                anchors.fill: parent
                visible: root.forAir
                gradient: Gradient {
                    GradientStop { position: 0; color: root.bright ? Theme.daySky : Theme.nightSky }
                    GradientStop { position: 1; color: root.bright ? Theme.dayGround : Theme.nightGround }
                }
            }
            EditableLayout {
                anchors.fill: parent
                hudModel: !root.forAir && root.session.monitor.focused !== null ? root.session.monitor : root.overlayOutput.preview
                arranger: root.arranger
            }
        }
        Rectangle {
            anchors.fill: preview
            anchors.margins: -1
            color: Theme.clear
            border.color: Theme.line
        }
    }
}
