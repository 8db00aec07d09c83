pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.App
import Hudscope.Models

// C++ gives it its flags and its place, and shows it.
Window {
    id: root

    required property HudModel hudModel
    property OverlayControl control
    property ProfileEditor editor
    property bool editing
    property bool floating

    // Never translated, since OBS finds the window again by its title.
    title: "Hudscope Overlay"
    color: Theme.clear

    Lazy {
        active: !root.editing
        delegate: LayoutView {
            anchors.fill: parent
            hudModel: root.hudModel
            screen: "overlay"
            keyed: !root.floating
        }
    }
    Lazy {
        active: root.editing
        delegate: UnlockedLayout {
            anchors.fill: parent
            hudModel: root.hudModel
            control: root.control
            editor: root.editor
        }
    }
}
