import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hudscope.App

// One item of a list in the profile: a line that opens into its form.
Rectangle {
    id: root

    required property int index
    required property Setting list
    required property bool open
    property string title
    property string detail
    property string iconName
    property color tone: Theme.dimText
    default property alias form: body.data
    readonly property Setting item: Setting {
        scope: root.list
        key: String(root.index)
    }

    signal toggled
    signal removing

    Layout.fillWidth: true
    implicitHeight: column.implicitHeight
    radius: Theme.radius
    color: root.open ? Theme.tint(Theme.raised, 0.45) : Theme.raised
    border.color: root.open ? Theme.line : Theme.clear
    onOpenChanged: if (root.open) head.forceActiveFocus()
    Component.onCompleted: if (root.open) head.forceActiveFocus()

    ColumnLayout {
        id: column

        width: root.width
        spacing: 0

        RowLayout {
            spacing: 0

            AbstractButton {
                id: head

                objectName: "fold " + root.title
                Layout.fillWidth: true
                implicitHeight: 4.5 * Theme.gap
                focusPolicy: Qt.StrongFocus
                Accessible.name: `${root.title} ${root.detail}`
                Keys.onReturnPressed: head.clicked()
                onClicked: root.toggled()

                background: Rectangle {
                    radius: Theme.radius
                    color: Theme.clear
                    border.width: head.visualFocus ? 2 * Theme.hairline : 0
                    border.color: Theme.accent
                }

                Row {
                    x: Theme.gap
                    anchors.verticalCenter: parent.verticalCenter
                    spacing: Theme.gap

                    Icon {
                        name: root.open ? "ui/chevron-down" : "ui/chevron-right"
                        color: Theme.dimText
                    }
                    Icon {
                        name: root.iconName
                        color: root.tone
                    }
                }
                PlainLabel {
                    id: name

                    x: 7 * Theme.gap
                    width: head.width - name.x
                    height: head.height
                    text: root.title
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Theme.smallestFont
                    font.weight: Font.Medium
                }
                PlainLabel {
                    x: name.x + name.contentWidth + Theme.gap
                    width: head.width - x
                    height: head.height
                    visible: implicitWidth <= width
                    text: root.detail
                    size: Theme.smallFont
                    color: Theme.dimText
                }
            }
            FlatButton {
                objectName: "remove " + root.title
                text: qsTr("Remove %1").arg(root.title)
                iconName: "ui/trash"
                showsText: false
                tone: Theme.dimText
                onClicked: {
                    root.removing()
                    root.item.remove()
                }
            }
        }
        ColumnLayout {
            id: body

            Layout.margins: Theme.gap
            visible: root.open
        }
    }
}
