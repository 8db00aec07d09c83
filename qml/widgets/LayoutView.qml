pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

// One screen's widgets. Every box and text comes from the layout; what is added here is motion.
Item {
    id: root

    property alias hudModel: panels.hudModel
    property alias screen: panels.screen
    property alias only: panels.only
    property alias focusAlone: panels.focusAlone
    property alias preset: panels.preset
    property alias showsPreset: panels.showsPreset
    // Whether a key colour, if the profile has one, fills the background.
    property alias keyed: panels.keyed
    property bool showsBackground
    property alias edited: panels.edited
    property alias summary: panels.summary
    property point lastTap
    readonly property LayoutModel layout: panels

    LayoutModel {
        id: panels

        size: Qt.size(root.width, root.height)
        pointer: hover.hovered ? hover.point.position : Qt.point(-1, -1)
    }
    HoverHandler {
        id: hover

        enabled: !panels.look.onAir
    }

    Rectangle {
        anchors.fill: parent
        // The window's own colour needs no second coat.
        visible: color.a > 0 && !Qt.colorEqual(color, root.Window.window?.color ?? Theme.clear)
        color: panels.look.paint(root.showsBackground ? "background" : "key")
    }
    SafeRepeater {
        model: panels
        delegate: WidgetPanel {
            required property int index

            screenLook: panels.look
            offersChoice: !root.edited
            onChosen: panels.follow(index)
            onTapped: (kind, value, place) => {
                root.lastTap = place
                panels.tap(kind, value)
            }
        }
    }
    Item {
        x: panels.tipBox.x
        y: panels.tipBox.y
        width: panels.tipBox.width
        height: panels.tipBox.height

        Tip {
            objectName: "tip"
            shown: panels.tipText !== ""
            text: panels.tipText
        }
    }
    AlertFlash {
        anchors.fill: parent
        layout: panels
        look: panels.look
    }
}
