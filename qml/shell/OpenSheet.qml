pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hudscope.Models

Sheet {
    id: root

    required property KeyedListModel files

    signal chosen(path: string)
    signal browseRequested

    title: qsTr("Open a recording")

    ColumnLayout {
        spacing: 0

        SafeRepeater {
            model: root.files
            delegate: AbstractButton {
                id: file

                required property string path
                required property string name
                required property string folder

                objectName: "recent " + file.name
                Layout.fillWidth: true
                padding: 0.75 * Theme.gap
                hoverEnabled: true
                Accessible.name: file.name
                Keys.onReturnPressed: file.clicked()
                onClicked: {
                    root.chosen(file.path)
                    root.close()
                }

                background: Rectangle {
                    radius: Theme.radius
                    color: file.hovered || file.visualFocus ? Theme.line : Theme.clear
                }
                contentItem: Column {
                    PlainLabel {
                        width: file.availableWidth
                        text: file.name
                    }
                    PlainLabel {
                        width: file.availableWidth
                        text: file.folder
                        size: Theme.smallFont
                        color: Theme.dimText
                        elide: Text.ElideMiddle
                    }
                }
            }
        }
    }
    RowLayout {
        spacing: 2 * Theme.gap

        FlatButton {
            text: qsTr("Browse…")
            iconName: "ui/folder"
            primary: true
            onClicked: root.browseRequested()
        }
        Paragraph {
            text: qsTr("You can also drop a file on the window.")
        }
    }
}
