pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App

// What a game's feed reads, and the button that turns it on.
FormColumn {
    id: root

    required property FeedSetup feed

    signal editRequested
    signal removed

    function takeFocus(): void {
        power.forceActiveFocus(Qt.TabFocusReason)
    }

    Heading {
        text: qsTr("What its feed reads")
    }
    Paragraph {
        objectName: "feedReads"
        text: root.feed.reads
        color: Theme.text
    }
    BoundField {
        id: address

        objectName: "feedAddress"
        Layout.fillWidth: true
        value: root.feed.address
        placeholderText: root.feed.addressHint
        onEdited: text => root.feed.setAddress(text)
    }
    Hint {
        visible: root.feed.file !== ""
        text: qsTr("It can reach nothing else. Its file is read again whenever you save it: %1").arg(root.feed.file)
    }
    ButtonFlow {
        FlatButton {
            id: power

            objectName: "feedPower"
            text: root.feed.on ? qsTr("Turn off") : qsTr("Turn on")
            primary: !root.feed.on
            framed: true
            onClicked: {
                address.editingFinished() // A click leaves the keyboard where it is.
                if (root.feed.on)
                    root.feed.turnOff()
                else
                    root.feed.turnOn()
            }
        }
        FlatButton {
            objectName: "editFeed"
            visible: root.feed.picked
            text: qsTr("Change the values")
            framed: true
            onClicked: root.editRequested()
        }
        FlatButton {
            visible: root.feed.file !== ""
            text: qsTr("Show the folder")
            iconName: "ui/folder"
            framed: true
            onClicked: root.feed.showFolder()
        }
        FlatButton {
            objectName: "removeFeed"
            visible: root.feed.removable
            text: qsTr("Remove")
            framed: true
            onClicked: {
                if (root.feed.remove())
                    root.removed()
            }
        }
    }
    Paragraph {
        objectName: "feedProblem"
        visible: root.feed.problem !== ""
        text: root.feed.problem
        color: Theme.warning
    }
}
