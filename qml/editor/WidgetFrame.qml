pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.App

// The handles of one widget. Arrow keys move it, + and − scale it, and Delete removes it.
Item {
    id: root

    required property LayoutEditor arranger
    required property string widgetId
    required property string kind
    required property bool empty
    required property real zoom
    required property real margin
    required property rect place
    readonly property bool selected: root.arranger?.selected === root.widgetId

    signal removing

    objectName: "frame " + root.widgetId
    activeFocusOnTab: true
    Accessible.role: Accessible.Grip
    Accessible.name: Words.widget(root.kind)
    Accessible.description: qsTr("Arrow keys move it, plus and minus scale it, and Delete removes it")
    Component.onCompleted: root.arranger.setBox(root.widgetId, root.place)
    onPlaceChanged: root.arranger?.setBox(root.widgetId, root.place)
    onActiveFocusChanged: if (root.activeFocus) root.arranger.selected = root.widgetId

    Keys.onShortcutOverride: event => event.accepted = event.key >= Qt.Key_Left && event.key <= Qt.Key_Down
    Keys.onPressed: event => {
        const step = event.modifiers & Qt.ShiftModifier ? 1 : 8
        event.accepted = true
        switch (event.key) {
        case Qt.Key_Left: return root.arranger.nudge(-step, 0)
        case Qt.Key_Right: return root.arranger.nudge(step, 0)
        case Qt.Key_Up: return root.arranger.nudge(0, -step)
        case Qt.Key_Down: return root.arranger.nudge(0, step)
        case Qt.Key_Plus: case Qt.Key_Equal: return root.arranger.magnify(0.05)
        case Qt.Key_Minus: return root.arranger.magnify(-0.05)
        case Qt.Key_Delete:
            root.removing()
            return root.arranger.remove()
        }
        event.accepted = false
    }

    Rectangle {
        id: outline

        anchors.fill: parent
        anchors.margins: -root.margin
        radius: root.margin
        color: root.empty ? Theme.tint(Theme.surface, 0.4) : Theme.clear
        border.color: root.selected || body.containsMouse ? Theme.accent : Theme.tint(Theme.dimText, root.empty ? 0.6 : 0.25)
        border.width: root.selected ? 2 : 1

        PlainLabel {
            anchors.fill: parent
            visible: root.empty
            text: Words.widget(root.kind)
            size: Math.min(Theme.bodyFont, 0.5 * outline.height)
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 6
            horizontalAlignment: Text.AlignHCenter
        }
        DragGrip {
            id: body

            anchors.fill: parent
            arranger: root.arranger
            zoom: root.zoom
            grip: LayoutEditor.Move
            cursorShape: Qt.SizeAllCursor
            onGrabbed: {
                root.forceActiveFocus()
                root.arranger.selected = root.widgetId
            }
        }
        SafeRepeater {
            model: root.selected ? 2 : 0
            delegate: DragGrip {
                id: handle

                required property int index

                objectName: handle.index === 0 ? "widenHandle" : "scaleHandle"
                x: outline.width - handle.width / 2
                y: (handle.index === 0 ? 0.5 : 1) * outline.height - handle.height / 2
                width: 2.5 * Theme.gap
                height: Math.min(handle.width, outline.height / 2)
                arranger: root.arranger
                zoom: root.zoom
                grip: handle.index === 0 ? LayoutEditor.Widen : LayoutEditor.Scale
                cursorShape: handle.index === 0 ? Qt.SizeHorCursor : Qt.SizeFDiagCursor

                Rectangle {
                    anchors.centerIn: parent
                    width: (handle.index === 0 ? 0.75 : 1.5) * Theme.gap
                    height: 1.5 * Theme.gap
                    radius: width / 2
                    color: Theme.accent
                    border.color: Theme.background
                }
            }
        }
    }
}
