pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App

// What will be written, and the buttons that write and remove it.
ColumnLayout {
    id: root

    required property GameSetup setup

    function takeFocus(): void {
        install.forceActiveFocus(Qt.TabFocusReason)
    }

    spacing: Theme.gap / 2

    SafeRepeater {
        model: root.setup.changes
        delegate: ColumnLayout {
            id: change

            required property string verb
            required property string path
            required property string remark

            spacing: 0

            RowLayout {
                spacing: Theme.gap

                PlainLabel {
                    Layout.alignment: Qt.AlignTop
                    Layout.minimumWidth: 6 * Theme.gap
                    text: change.verb
                    size: Theme.smallFont
                    color: Theme.dimText
                }
                Paragraph {
                    text: change.path
                    size: Theme.smallFont
                    color: Theme.text
                }
            }
            Paragraph {
                visible: change.remark !== ""
                text: change.remark
                size: Theme.smallFont
                color: Theme.warning
            }
        }
    }
    RowLayout {
        Layout.topMargin: Theme.gap / 2
        spacing: Theme.gap

        FlatButton {
            id: install

            objectName: "installGame"
            text: root.setup.installed ? qsTr("Install again") : qsTr("Install")
            primary: !root.setup.installed
            framed: true
            onClicked: root.setup.install()
        }
        FlatButton {
            objectName: "removeGame"
            visible: root.setup.canRemove
            text: qsTr("Remove")
            framed: true
            onClicked: {
                root.takeFocus() // This button is about to go.
                root.setup.remove()
            }
        }
        Paragraph {
            id: outcome

            text: root.setup.outcome
            color: root.setup.failed ? Theme.negative : Theme.positive
            Accessible.role: Accessible.StaticText
            Accessible.name: outcome.text
        }
    }
}
