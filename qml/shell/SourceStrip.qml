pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.Models

// Each source with its state. It scrolls sideways when there are many.
Flickable {
    id: root

    required property KeyedListModel sources
    required property bool canForget

    // With no room for words, a source is its icon, whose shape tells the state.
    readonly property bool wordless: root.width < 19 * Theme.gap

    signal forgetRequested(sourceId: string)

    contentWidth: Math.max(root.width, chips.width)
    clip: true
    boundsBehavior: Flickable.StopAtBounds

    WheelHandler {
        onWheel: event => {
            root.contentX = Math.max(0, Math.min(root.contentWidth - root.width, root.contentX - event.angleDelta.y))
        }
    }
    Row {
        id: chips

        x: root.contentWidth - chips.width
        y: Math.round((root.height - chips.height) / 2)
        spacing: Theme.gap / 2

        SafeRepeater {
            model: root.sources
            delegate: Rectangle {
                id: chip

                required property string sourceId
                required property string name
                required property string status
                required property string statusText
                readonly property bool troubled: chip.status === "stale" || chip.status === "refusing"
                readonly property color tone: chip.status === "live" ? Theme.positive : chip.troubled ? Theme.warning : Theme.accent

                width: Math.min(root.width, row.implicitWidth + (root.canForget ? 1.25 : 2.5) * Theme.gap)
                height: 3.5 * Theme.gap
                radius: chip.height / 2
                color: Theme.surface
                Accessible.role: Accessible.Indicator
                Accessible.name: `${chip.name} ${chip.statusText}`

                RowLayout {
                    id: row

                    anchors.fill: parent
                    anchors.leftMargin: Theme.gap
                    anchors.rightMargin: (root.canForget ? 0.25 : 1.5) * Theme.gap
                    spacing: 0.75 * Theme.gap

                    Icon {
                        name: chip.status === "live" ? "ui/live" : chip.troubled ? "ui/warning" : chip.status === "paused" ? "ui/pause" : "ui/play"
                        color: chip.tone
                        size: 0.85 * Theme.iconSize
                    }
                    PlainLabel {
                        Layout.fillWidth: true
                        Layout.maximumWidth: 20 * Theme.gap
                        visible: !root.wordless
                        text: chip.name
                        size: Theme.smallFont + 1
                        font.weight: Font.Medium
                    }
                    PlainLabel {
                        visible: !root.wordless
                        text: chip.statusText
                        size: Theme.smallFont + 1
                        color: chip.tone
                    }
                    FlatButton {
                        objectName: "forget " + chip.sourceId
                        visible: root.canForget
                        implicitHeight: 3 * Theme.gap
                        text: qsTr("Forget %1").arg(chip.name)
                        iconName: "ui/close"
                        showsText: false
                        tone: Theme.dimText
                        onClicked: root.forgetRequested(chip.sourceId)
                    }
                }
            }
        }
    }
}
