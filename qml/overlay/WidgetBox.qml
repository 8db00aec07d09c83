pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

// One widget on its plate. All its lengths are in `unit`s, so that it is sharp at any size.
Item {
    id: root

    required property string kind
    required property string style
    required property real baseWidth
    required property bool empty
    required property WidgetModel widgetData
    required property AlertList alerts
    required property real unit
    required property real contentOpacity
    required property real backgroundOpacity
    readonly property int fullWidth: Math.round(root.baseWidth * root.unit)
    readonly property int plateMargin: Math.round(8 * root.unit)

    width: root.empty ? root.fullWidth : content.width
    height: root.empty ? Math.round(32 * root.unit) : content.height

    Rectangle {
        anchors.fill: parent
        anchors.margins: -root.plateMargin
        visible: !root.empty
        radius: root.plateMargin
        color: Theme.tint(Theme.surface, root.backgroundOpacity)
    }
    Column {
        id: content

        visible: !root.empty
        opacity: root.contentOpacity * (root.widgetData.faded && root.kind !== "name" ? Theme.dimmed : 1)

        Lazy {
            active: root.kind === "meters" || root.kind === "bars" || root.kind === "pet"
            delegate: GaugeList {
                gauges: root.widgetData.gauges
                style: root.style
                unit: root.unit
                room: root.fullWidth
            }
        }
        Lazy {
            active: root.kind === "effects"
            delegate: EffectList {
                widgetData: root.widgetData
                style: root.style
                unit: root.unit
                room: root.fullWidth
            }
        }
        Lazy {
            active: root.kind === "party"
            delegate: MemberList {
                widgetData: root.widgetData
                style: root.style
                unit: root.unit
                room: root.fullWidth
            }
        }
        Lazy {
            active: root.kind === "name"
            delegate: NamePlate {
                widgetData: root.widgetData
                style: root.style
                unit: root.unit
                room: root.fullWidth
            }
        }
        Lazy {
            active: root.kind === "alerts"
            delegate: AlertLines {
                width: root.fullWidth
                alerts: root.alerts
                unit: root.unit
            }
        }
    }
}
