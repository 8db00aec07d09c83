pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.App
import Hudscope.Models

// C++ gives it its flags and its place, and shows it.
Window {
    id: root

    required property LayoutModel layout
    property OverlayControl control
    property ProfileEditor editor
    property bool editing
    property bool floating
    readonly property bool keyed: !root.floating && root.layout.keyColor !== ""

    // Never translated, since OBS finds the window again by its title.
    title: "Hudscope Overlay"
    color: Theme.clear

    Rectangle {
        anchors.fill: parent
        visible: root.keyed
        color: root.keyed ? root.layout.keyColor : Theme.clear
    }
    Lazy {
        active: !root.editing
        delegate: LayoutView {
            anchors.fill: parent
            layout: root.layout
            // A plate that let the key colour through would be keyed out in patches.
            backgroundOpacity: root.keyed ? Math.ceil(root.layout.backgroundOpacity) : root.layout.backgroundOpacity
        }
    }
    Lazy {
        active: root.editing
        delegate: UnlockedLayout {
            anchors.fill: parent
            layout: root.layout
            control: root.control
            editor: root.editor
        }
    }
}
