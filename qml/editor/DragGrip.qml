import QtQuick
import Hudscope.App

// Reports a drag to the arranger. It measures in the window, since it moves with what it drags.
MouseArea {
    id: root

    required property LayoutEditor arranger
    required property int grip
    property point origin
    property bool dragging

    signal grabbed(adds: bool)
    signal tapped(adds: bool)

    function adds(mouse: MouseEvent): bool {
        return (mouse.modifiers & Qt.ControlModifier) !== 0
    }

    function finish(): void {
        root.dragging = false
        root.arranger.endDrag()
    }

    hoverEnabled: true
    preventStealing: true
    onPressed: mouse => {
        root.grabbed(root.adds(mouse))
        root.origin = root.mapToItem(null, mouse.x, mouse.y)
        root.arranger.beginDrag()
    }
    onPositionChanged: mouse => {
        const point = root.mapToItem(null, mouse.x, mouse.y)
        const dx = point.x - root.origin.x
        const dy = point.y - root.origin.y
        // A click that only selects must not snap the widget elsewhere.
        root.dragging = root.pressed && (root.dragging || Math.abs(dx) + Math.abs(dy) > 3)
        if (root.dragging)
            root.arranger.drag(root.grip, dx, dy, (mouse.modifiers & Qt.ShiftModifier) !== 0)
    }
    onReleased: mouse => {
        if (!root.dragging)
            root.tapped(root.adds(mouse))
        root.finish()
    }
    onCanceled: root.finish()
}
