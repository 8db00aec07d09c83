pragma ComponentBehavior: Bound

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
    readonly property Setting delay: Setting { editor: root.session.editor; key: "overlay/delay" }
    property bool turned
    property bool bright
    property bool showsHudAreas: true

    signal popupRequested(name: string)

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
        FlatButton {
            objectName: "presets"
            visible: root.forAir
            text: qsTr("Presets")
            iconName: "ui/overlay"
            framed: true
            onClicked: root.popupRequested("presets")
        }
        FlatButton {
            objectName: "matchSetup"
            visible: root.forAir
            text: qsTr("Match")
            hint: qsTr("Team names, logos and the series")
            iconName: "flag"
            framed: true
            onClicked: root.popupRequested("match")
        }
        LayoutTools {
            arranger: root.arranger
            showsText: root.width > (root.forAir ? 135 : 85) * Theme.gap
        }
        MenuButton {
            objectName: "backdrop"
            visible: root.forAir
            text: qsTr("What is behind the overlay")
            iconName: "ui/contrast"
            showsText: false
            labels: [qsTr("Dark footage"), qsTr("Bright footage"), qsTr("A screenshot of your game…"),
                     root.showsHudAreas ? qsTr("Hide where the game's HUD is") : qsTr("Show where the game's HUD is")]
            onPicked: index => {
                if (index === 3) {
                    root.showsHudAreas = !root.showsHudAreas
                } else if (index === 2) {
                    screenshots.open()
                } else {
                    root.bright = index === 1
                    root.session.preferences.backdrop = ""
                }
            }

            FilePicker {
                id: screenshots

                title: qsTr("A screenshot of your game…")
                nameFilters: [qsTr("Pictures (*.svg *.png *.jpg *.jpeg)")]
                onPicked: file => root.session.preferences.backdrop = file
            }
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
            text: {
                const name = root.overlayOutput.sourceName
                if (root.overlayOutput.showsDemo)
                    return qsTr("Demo, not on air")
                if (root.overlayOutput.showsStandIn)
                    return root.session.controls.live ? qsTr("Not on air until the delay has passed") : qsTr("Replay, not on air")
                return root.delay.number > 0 ? qsTr("On air after %1 s: %2").arg(root.delay.text).arg(name) : qsTr("On air: %1").arg(name)
            }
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

            Footage {
                anchors.fill: parent
                visible: root.forAir
                bright: root.bright
                screenshot: root.session.preferences.backdrop
            }
            SafeRepeater {
                model: root.forAir && root.showsHudAreas && preview.width > preview.height ? root.overlayOutput.hudAreas : 0
                delegate: Rectangle {
                    id: area

                    required property rect modelData

                    objectName: "hudArea"
                    x: Math.round(area.modelData.x * preview.width)
                    y: Math.round(area.modelData.y * preview.height)
                    width: Math.round(area.modelData.width * preview.width)
                    height: Math.round(area.modelData.height * preview.height)
                    color: Theme.tint(Theme.warning, 0.1)
                    border.color: Theme.tint(Theme.warning, 0.6)

                    PlainLabel {
                        anchors.fill: parent
                        text: qsTr("The game's HUD")
                        size: Theme.smallFont
                        color: Theme.warning
                        horizontalAlignment: Text.AlignHCenter
                    }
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
