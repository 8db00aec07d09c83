import QtQuick
import QtQuick.Layouts
import Hudscope.App
import Hudscope.Items

// Opening it opens the port to the network, as its button promises.
Sheet {
    id: root

    required property Session session
    readonly property Sharing sharing: root.session.sharing
    readonly property list<string> hosts: root.sharing.hosts
    readonly property bool reachable: root.sharing.open && root.hosts.length > 0
    property bool showsPushToken

    title: qsTr("Show on my phone")
    wantedWidth: 92 * Theme.gap
    Component.onCompleted: root.sharing.open = true

    Toggle {
        objectName: "openToNetwork"
        text: qsTr("Let devices on this network connect, with a token")
        on: root.sharing.open
        onClicked: root.sharing.open = !root.sharing.open
    }
    Paragraph {
        visible: root.sharing.open && !root.reachable
        text: qsTr("This machine is on no network that a phone could reach.")
        color: Theme.warning
    }
    FormRow {
        visible: root.reachable && root.hosts.length > 1
        label: qsTr("This machine's address")

        Dropdown {
            Layout.fillWidth: true
            labels: root.hosts
            current: Words.positionOf(root.hosts, root.sharing.host)
            Accessible.name: qsTr("This machine's address")
            onPicked: index => root.sharing.host = root.hosts[index]
        }
    }
    GridLayout {
        visible: root.reachable
        columns: root.availableWidth > 70 * Theme.gap ? 2 : 1
        columnSpacing: 3 * Theme.gap
        rowSpacing: 2 * Theme.gap

        ColumnLayout {
            Layout.preferredWidth: 1
            Layout.alignment: Qt.AlignTop
            spacing: Theme.gap

            Heading {
                text: qsTr("Phone or tablet")
            }
            QrCode {
                objectName: "qrCode"
                implicitWidth: Math.min(31 * Theme.gap, root.availableWidth - 2 * Theme.gap, (root.area?.height ?? 0) - 9 * Theme.gap)
                implicitHeight: implicitWidth
                text: root.sharing.phoneLink
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("QR code with the phone page's address")
            }
            Hint {
                text: qsTr("Scan it with the camera, on the same network. Whoever has the code can watch, so keep it off your stream.")
            }
            CodeBox {
                text: root.sharing.phoneAddress + "?token=•••"
                onCopyRequested: root.session.actions.copy(root.sharing.phoneLink)
            }
            FlatButton {
                objectName: "revokeWatch"
                text: qsTr("Revoke this code")
                iconName: "ui/reset"
                framed: true
                onClicked: root.sharing.revokeWatchToken()
            }
        }
        ColumnLayout {
            Layout.preferredWidth: 1
            Layout.alignment: Qt.AlignTop
            spacing: Theme.gap

            Heading {
                text: qsTr("A game on another machine")
            }
            Hint {
                text: qsTr("It sends to this address, with the push token as ?token= or in an Authorization: Bearer header.")
            }
            CodeBox {
                text: root.sharing.pushAddress
                onCopyRequested: text => root.session.actions.copy(text)
            }
            CodeBox {
                text: root.showsPushToken ? root.sharing.pushToken : "••••••••••••••••"
                onCopyRequested: root.session.actions.copy(root.sharing.pushToken)
            }
            ButtonFlow {
                FlatButton {
                    text: root.showsPushToken ? qsTr("Hide the token") : qsTr("Show the token")
                    iconName: root.showsPushToken ? "eye-off" : "eye"
                    framed: true
                    onClicked: root.showsPushToken = !root.showsPushToken
                }
                FlatButton {
                    text: qsTr("Revoke the token")
                    iconName: "ui/reset"
                    framed: true
                    onClicked: root.sharing.revokePushToken()
                }
            }
        }
    }
    Hint {
        visible: root.reachable
        text: qsTr("If nothing connects, let Hudscope through this machine's firewall.")
    }
}
