pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Hudscope.App

// The outline and the handles of one widget.
Control {
    id: root

    required property LayoutEditor arranger
    required property string widgetId
    required property string label
    required property rect box
    required property real margin
    required property bool empty
    required property bool container
    required property bool selected
    required property bool sizable

    objectName: "frame " + root.widgetId
    x: root.box.x
    y: root.box.y
    z: root.selected && !root.container ? 1 : 0
    width: root.box.width
    height: root.box.height
    activeFocusOnTab: true
    Accessible.role: Accessible.Grip
    Accessible.name: root.label
    Accessible.description: qsTr("Arrow keys move it, plus and minus scale it, and Delete removes it")
    onVisualFocusChanged: if (root.visualFocus) root.arranger.select(root.widgetId)

    Rectangle {
        id: outline

        anchors.fill: parent
        anchors.margins: -root.margin
        radius: Math.max(root.margin, 3)
        color: root.empty ? Theme.tint(Theme.surface, 0.7) : Theme.clear
        border.color: root.selected || body.containsMouse ? Theme.accent : Theme.tint(Theme.dimText, root.empty ? 0.6 : 0.25)
        border.width: root.selected ? 2 : 1

        PlainLabel {
            anchors.fill: parent
            visible: root.empty
            text: root.label
            size: Math.min(Theme.bodyFont, 0.5 * outline.height)
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 6
            horizontalAlignment: Text.AlignHCenter
        }
        DragGrip {
            id: body

            anchors.fill: parent
            arranger: root.arranger
            grip: LayoutEditor.Move
            cursorShape: Qt.SizeAllCursor
            // A press keeps a selection of several, since it may be about to drag them all.
            onGrabbed: adds => {
                root.forceActiveFocus()
                if (adds || !root.selected)
                    root.arranger.select(root.widgetId, adds)
            }
            onTapped: adds => { if (!adds) root.arranger.select(root.widgetId) }
        }
        SafeRepeater {
            model: root.sizable ? 3 : 0
            delegate: DragGrip {
                id: handle

                required property int index
                readonly property bool widens: handle.index === 0
                readonly property bool heightens: handle.index === 1

                objectName: handle.widens ? "widenHandle" : handle.heightens ? "heightenHandle" : "scaleHandle"
                x: (handle.heightens ? 0.5 : 1) * outline.width - handle.width / 2
                y: (handle.widens ? 0.5 : 1) * outline.height - handle.height / 2
                width: 2.5 * Theme.gap
                height: Math.min(handle.width, outline.height / 2)
                arranger: root.arranger
                grip: handle.widens ? LayoutEditor.Widen : handle.heightens ? LayoutEditor.Heighten : LayoutEditor.Scale
                cursorShape: handle.widens ? Qt.SizeHorCursor : handle.heightens ? Qt.SizeVerCursor : Qt.SizeFDiagCursor

                Rectangle {
                    anchors.centerIn: parent
                    width: (handle.widens ? 0.75 : 1.5) * Theme.gap
                    height: (handle.heightens ? 0.75 : 1.5) * Theme.gap
                    radius: Theme.gap
                    color: Theme.accent
                    border.color: Theme.background
                }
            }
        }
    }
}
