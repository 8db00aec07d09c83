pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.Models

Sheet {
    id: root

    required property KeyedListModel files

    signal chosen(path: string)
    signal browseRequested

    title: qsTr("Open a recording")
    onOpened: list.forceActiveFocus()

    SafeList {
        id: list

        Layout.fillWidth: true
        implicitHeight: list.count * 6 * Theme.gap
        visible: list.count > 0
        model: root.files
        interactive: false
        keyNavigationEnabled: true
        activeFocusOnTab: true
        Accessible.role: Accessible.List
        Accessible.name: root.title

        delegate: OptionRow {
            id: file

            required property string path
            required property string name
            required property string folder

            objectName: "recent " + file.name
            width: list.width
            height: 6 * Theme.gap
            topPadding: 0.75 * Theme.gap
            text: file.name
            highlighted: file.activeFocus
            Keys.onReturnPressed: file.clicked()
            Keys.onEnterPressed: file.clicked()
            onClicked: {
                root.chosen(file.path)
                root.close()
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
