pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App

ColumnLayout {
    id: root

    required property Session session
    readonly property OverlayOutput overlayOutput: root.session.overlayOutput
    readonly property OverlayControl overlay: root.session.overlay
    readonly property Sharing sharing: root.session.sharing
    readonly property Setting options: Setting { editor: root.session.editor; key: "overlay" }

    signal popupRequested(name: string)

    spacing: Theme.gap

    Heading {
        text: qsTr("Browser source")
    }
    Hint {
        text: root.session.address === "" ? qsTr("Hudscope's port is not open.") : qsTr("In OBS, add a Browser source with this address, at the size of your stream.")
    }
    BrowserSource {
        enabled: parameterHint.text === ""
        session: root.session
        parameters: parameterField.text
    }
    InputField {
        id: parameterField

        objectName: "overlayParameters"
        Layout.fillWidth: true
        visible: root.session.address !== ""
        placeholderText: qsTr("Optional, such as %1").arg("widgets=party")
        Accessible.name: qsTr("Parameters of the address and the file")
    }
    Hint {
        id: parameterHint

        visible: parameterHint.text !== ""
        text: root.sharing.parameterProblem(parameterField.text)
        color: Theme.warning
    }
    SmallButton {
        objectName: "revokeOverlay"
        visible: root.session.address !== ""
        text: qsTr("Revoke the address's token")
        showsText: true
        iconName: "ui/reset"
        framed: true
        onClicked: root.sharing.revokeOverlayToken()
    }
    NumberSetting { scope: root.options; key: "delay"; label: qsTr("Delay"); unit: qsTr("s") }

    Heading {
        text: qsTr("Show and hide")
    }
    ColumnLayout {
        spacing: 0

        SafeRepeater {
            model: root.session.switches
            delegate: Toggle {
                required property string widgetId
                required property string label
                required property bool switchedOn

                objectName: "switch " + widgetId
                text: label
                on: switchedOn
                onClicked: root.session.switches.set(widgetId, !on)
            }
        }
    }
    Hint {
        text: qsTr("A stream deck can do the same with the name in brackets: hudscope widget toggle NAME")
    }

    Heading {
        text: qsTr("Window")
    }
    RowLayout {
        spacing: Theme.gap / 2

        Dropdown {
            objectName: "overlayMode"
            Layout.fillWidth: true
            labels: [qsTr("No window"), qsTr("For capture"), qsTr("Over the game")]
            current: root.overlay.mode
            Accessible.name: qsTr("Window")
            onPicked: index => root.overlay.mode = index
        }
        SmallButton {
            objectName: "unlockOverlay"
            visible: root.overlay.floating
            text: root.overlay.locked ? qsTr("Unlock") : qsTr("Lock")
            showsText: true
            iconName: root.overlay.locked ? "ui/unlock" : "ui/lock"
            framed: true
            onClicked: root.overlay.locked = !root.overlay.locked
        }
    }
    Hint {
        visible: root.overlay.mode !== OverlayControl.Hidden
        text: root.overlay.floating ? qsTr("Clicks go through to the game. The tray icon unlocks it too, and so does the command: hudscope overlay toggle-lock")
                                    : qsTr("In OBS, capture the window \"Hudscope Overlay\". On Windows, pick the capture method \"Windows 10\" or \"Modern (WGC)\".")
    }
    Hint {
        visible: root.overlay.bare
        text: qsTr("Wayland would capture a title bar too, so the window has none. Drag any part of it to move it.")
    }

    Heading {
        text: qsTr("What is on air")
    }
    Hint {
        text: root.overlayOutput.following ? qsTr("The overlay follows the live game. The demo, a replay or another character goes on air only when you send it.")
                                       : qsTr("The overlay is pinned to %1.").arg(root.overlayOutput.sourceName)
    }
    ButtonFlow {
        SmallButton {
            objectName: "sendToOverlay"
            enabled: root.overlayOutput.canSend
            text: qsTr("Send what the monitor shows")
            showsText: true
            iconName: "ui/send"
            framed: true
            onClicked: root.overlayOutput.sendMonitor()
        }
        SmallButton {
            objectName: "followLiveGame"
            visible: !root.overlayOutput.following
            text: qsTr("Follow the live game")
            showsText: true
            iconName: "ui/live"
            framed: true
            onClicked: root.overlayOutput.followLiveGame()
        }
    }
    Toggle {
        objectName: "showConsole"
        text: qsTr("Show the console's effects and bars")
        on: root.overlayOutput.showsConsole
        onClicked: root.overlayOutput.showsConsole = !root.overlayOutput.showsConsole
    }

    Heading {
        text: qsTr("Second screen")
    }
    SmallButton {
        text: qsTr("Show on my phone")
        showsText: true
        iconName: "ui/phone"
        framed: true
        onClicked: root.popupRequested("phone")
    }
}
