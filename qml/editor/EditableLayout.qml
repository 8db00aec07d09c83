import QtQuick
import Hudscope.App
import Hudscope.Models

// A layout whose widgets can be dragged, with the lines that they snap to.
Item {
    id: root

    required property LayoutModel layout
    required property LayoutEditor arranger

    Binding {
        target: root.arranger
        property: "canvasSize"
        value: Qt.size(root.width / widgets.zoom, root.height / widgets.zoom)
    }
    MouseArea {
        anchors.fill: parent
        onPressed: {
            root.forceActiveFocus()
            root.arranger.selected = ""
        }
    }
    LayoutView {
        id: widgets

        anchors.fill: parent
        layout: root.layout
        arranger: root.arranger
    }
    Rectangle {
        visible: root.arranger.guides.x >= 0
        x: Math.round(root.arranger.guides.x * widgets.zoom)
        width: 1
        height: root.height
        color: Theme.accent
    }
    Rectangle {
        visible: root.arranger.guides.y >= 0
        y: Math.round(root.arranger.guides.y * widgets.zoom)
        width: root.width
        height: 1
        color: Theme.accent
    }
}
