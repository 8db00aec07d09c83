import QtQuick
import QtQuick.Layouts
import Hudscope.App

// The two ways in which OBS gets an overlay: its address, and a local file.
ColumnLayout {
    id: root

    required property Session session
    required property string parameters
    readonly property Sharing sharing: root.session.sharing

    visible: root.session.address !== ""
    spacing: Theme.gap

    CodeBox {
        objectName: "overlayAddress"
        text: root.session.address === "" ? "" : root.sharing.overlayAddress(root.parameters)
        onCopyRequested: root.session.actions.copy(root.sharing.overlayLink(root.parameters))
    }
    Hint {
        text: qsTr("If OBS may start before Hudscope, give it a local file instead, which waits.")
    }
    SmallButton {
        objectName: "saveLoader"
        text: qsTr("Copy the file's path")
        showsText: true
        iconName: "ui/copy"
        framed: true
        onClicked: {
            const path = root.sharing.saveLoader(root.parameters)
            if (path !== "")
                root.session.actions.copy(path)
        }
    }
}
