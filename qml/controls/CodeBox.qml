import QtQuick
import QtQuick.Layouts

Rectangle {
    id: root

    required property string text

    signal copyRequested(text: string)

    Layout.fillWidth: true
    implicitHeight: row.implicitHeight + Theme.gap
    radius: Theme.radius
    color: Theme.inset
    border.color: Theme.line

    RowLayout {
        id: row

        x: 1.5 * Theme.gap
        y: Theme.gap / 2
        width: root.width - 2 * Theme.gap

        Paragraph {
            text: root.text
            size: Theme.smallFont
            color: Theme.text
            font.family: Theme.monospace
        }
        FlatButton {
            Layout.alignment: Qt.AlignTop
            text: qsTr("Copy")
            iconName: "ui/copy"
            showsText: false
            onClicked: root.copyRequested(root.text)
        }
    }
}
