pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.App
import Hudscope.Models

// The profile's widgets, each at its anchor. With an arranger they can be dragged.
Item {
    id: root

    required property LayoutModel layout
    property LayoutEditor arranger
    property real backgroundOpacity: root.layout.backgroundOpacity
    readonly property real zoom: Math.max(0.01, Math.min(root.width / root.layout.canvas.width, root.height / root.layout.canvas.height))

    AlertFlash {
        anchors.fill: parent
        alerts: root.layout.alerts
    }
    SafeRepeater {
        model: root.layout
        delegate: WidgetBox {
            id: box

            required property string widgetId
            required property point anchor
            required property point shift
            required property real magnification

            objectName: "widget " + box.widgetId
            x: Math.round(box.anchor.x * (root.width - box.width) + box.shift.x * root.zoom)
            y: Math.round(box.anchor.y * (root.height - box.height) + box.shift.y * root.zoom)
            z: root.arranger?.selected === box.widgetId ? 1 : 0
            visible: !box.empty || root.arranger !== null
            unit: root.zoom * box.magnification
            alerts: root.layout.alerts
            contentOpacity: root.layout.contentOpacity
            backgroundOpacity: root.backgroundOpacity

            Lazy {
                active: root.arranger !== null
                delegate: WidgetFrame {
                    anchors.fill: parent
                    arranger: root.arranger
                    widgetId: box.widgetId
                    kind: box.kind
                    empty: box.empty
                    zoom: root.zoom
                    margin: box.plateMargin
                    onRemoving: root.forceActiveFocus()
                    place: Qt.rect(box.x / root.zoom, box.y / root.zoom, box.width / root.zoom, box.height / root.zoom)
                }
            }
        }
    }
}
