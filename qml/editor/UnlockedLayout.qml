import QtQuick
import Hudscope.App
import Hudscope.Models

// The overlay over the game, while it can be edited there.
Rectangle {
    id: root

    required property HudModel hudModel
    required property OverlayControl control
    required property ProfileEditor editor
    readonly property LayoutEditor arranger: LayoutEditor { editor: root.editor }

    color: Theme.tint(Theme.background, 0.25)
    border.color: Theme.accent
    border.width: 2

    Shortcut {
        sequence: "Escape"
        onActivated: root.control.locked = true
    }
    EditableLayout {
        anchors.fill: parent
        hudModel: root.hudModel
        arranger: root.arranger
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
                arranger: root.arranger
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
