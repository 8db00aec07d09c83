import QtQuick
import QtQuick.Layouts
import Hudscope.App

// What can be done with a bar or a tile that Hudscope has guessed.
Flyout {
    id: root

    required property Session session
    required property string attribute
    readonly property bool pinned: root.session.declarations.isPinned(root.attribute)

    ColumnLayout {
        spacing: 0

        FlatButton {
            objectName: "pinValue"
            Layout.fillWidth: true
            text: root.pinned ? qsTr("Unpin") : qsTr("Pin")
            iconName: "ui/pin"
            centered: false
            focus: true
            onClicked: {
                root.session.declarations.setPinned(root.attribute, !root.pinned)
                root.close()
            }
        }
        FlatButton {
            objectName: "hideValue"
            Layout.fillWidth: true
            text: qsTr("Hide")
            iconName: "eye-off"
            centered: false
            onClicked: {
                root.session.actions.hideValue(root.attribute)
                root.close()
            }
        }
    }
}
