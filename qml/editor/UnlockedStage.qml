import QtQuick
import Hudscope.App
import Hudscope.Models

// The overlay over the game, while it can be edited there.
Rectangle {
    id: root

    required property StageModel stage
    required property OverlayControl control
    required property ProfileEditor editor

    color: Theme.tint(Theme.background, 0.25)
    border.color: Theme.accent
    border.width: 2

    LayoutEditor {
        id: layoutEditor

        editor: root.editor
    }
    Shortcut {
        sequence: "Escape"
        onActivated: root.control.locked = true
    }
    EditableStage {
        anchors.fill: parent
        stage: root.stage
        arranger: layoutEditor
    }
    Card {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(0.3 * root.height)
        width: tools.width + 2 * Theme.gap
        height: tools.height + 2 * Theme.gap
        border.color: Theme.accent

        Row {
            id: tools

            anchors.centerIn: parent
            spacing: Theme.gap / 2

            LayoutTools {
                arranger: layoutEditor
            }
            FlatButton {
                text: qsTr("Move to the next screen")
                iconName: "ui/monitor"
                showsText: false
                onClicked: root.control.moveToNextScreen()
            }
            FlatButton {
                objectName: "lockOverlay"
                text: qsTr("Lock")
                hint: "Esc"
                iconName: "ui/lock"
                primary: true
                onClicked: root.control.locked = true
            }
        }
    }
}
