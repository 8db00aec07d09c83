pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App

ColumnLayout {
    id: root

    required property Webhooks webhooks
    // An address typed next must not become a second name, which profiles would hold.
    property bool wantsAddress: false

    spacing: Theme.gap
    Component.onCompleted: root.webhooks.load()

    Hint {
        text: qsTr("An alert can call one of these to reach a stream tool, a chat or a light. Addresses stay on this computer: a profile holds only the name.")
    }
    AddRow {
        placeholder: qsTr("Name of a new webhook")
        suggestions: []
        onAdded: name => {
            root.wantsAddress = true
            root.webhooks.add(name)
        }
    }
    SafeRepeater {
        model: root.webhooks
        delegate: FormColumn {
            id: webhook

            required property string name
            required property string address
            required property string method
            required property string body

            Component.onCompleted: {
                if (root.wantsAddress && webhook.address === "") {
                    root.wantsAddress = false
                    addressField.forceActiveFocus(Qt.TabFocusReason)
                }
            }

            RowLayout {
                Heading { text: webhook.name }
                SmallButton {
                    objectName: "remove " + webhook.name
                    text: qsTr("Remove %1").arg(webhook.name)
                    iconName: "ui/trash"
                    tone: Theme.dimText
                    onClicked: root.webhooks.remove(webhook.name)
                }
            }
            FormRow {
                label: qsTr("Address")

                BoundField {
                    id: addressField

                    objectName: "address " + webhook.name
                    Layout.fillWidth: true
                    value: webhook.address
                    // This window may be on stream.
                    echoMode: reveal.highlighted ? TextInput.Normal : TextInput.Password
                    placeholderText: "http://127.0.0.1:8000/…"
                    Accessible.name: qsTr("Address")
                    onEdited: text => root.webhooks.set(webhook.name, "address", text)
                }
                SmallButton {
                    id: reveal

                    text: qsTr("Show the address")
                    iconName: "eye"
                    onClicked: reveal.highlighted = !reveal.highlighted
                }
            }
            FormRow {
                label: qsTr("Method")

                Dropdown {
                    Layout.fillWidth: true
                    labels: ["POST", "GET"]
                    current: Words.positionOf(labels, webhook.method)
                    Accessible.name: qsTr("Method")
                    onPicked: index => root.webhooks.set(webhook.name, "method", labels[index])
                }
            }
            FormRow {
                visible: webhook.method === "POST"
                label: qsTr("Body, as JSON")

                BoundField {
                    objectName: "body " + webhook.name
                    Layout.fillWidth: true
                    value: webhook.body
                    placeholderText: qsTr("Automatic")
                    Accessible.name: qsTr("Body, as JSON")
                    onEdited: text => root.webhooks.set(webhook.name, "body", text)
                }
            }
        }
    }
    Hint {
        visible: root.webhooks.count > 0
        text: qsTr("In the address and in the body's texts, {text} stands for the alert's message, and a name such as {Health} for that value. To test one, choose it in an alert and press Try it.")
    }
}
