pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.App
import Hudscope.Models

// C++ gives it its flags and its place, and shows it.
Window {
    id: root

    required property StageModel stage
    property OverlayControl control
    property ProfileEditor editor
    property bool editing
    property bool floating
    readonly property bool keyed: !root.floating && root.stage.keyColor !== ""

    // Never translated, since OBS finds the window again by its title.
    title: "Hudscope Overlay"
    color: Theme.clear

    Rectangle {
        anchors.fill: parent
        visible: root.keyed
        color: root.keyed ? root.stage.keyColor : Theme.clear
    }
    Lazy {
        active: !root.editing
        delegate: Stage {
            anchors.fill: parent
            stage: root.stage
            // A plate that let the key colour through would be keyed out in patches.
            backgroundOpacity: root.keyed ? Math.ceil(root.stage.backgroundOpacity) : root.stage.backgroundOpacity
        }
    }
    Lazy {
        active: root.editing
        delegate: UnlockedStage {
            anchors.fill: parent
            stage: root.stage
            control: root.control
            editor: root.editor
        }
    }
}
