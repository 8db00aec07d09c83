import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T

// A titled dialog that scrolls when the window is too small for it.
Popup {
    id: root

    required property string title
    default property alias items: body.data

    readonly property Item area: T.Overlay.overlay

    anchors.centerIn: root.area
    width: Math.min((root.area?.width ?? 0) - 2 * Theme.gap, 68 * Theme.gap)
    height: Math.min((root.area?.height ?? 0) - 2 * Theme.gap, column.implicitHeight + 2 * root.padding)
    padding: 2 * Theme.gap
    modal: true
    focus: true
    visible: true

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Card {
        border.color: Theme.line
    }

    Flickable {
        id: flickable

        anchors.fill: parent
        contentHeight: column.implicitHeight
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        ScrollBar.vertical: ThinScrollBar {}

        ColumnLayout {
            id: column

            width: flickable.width - Theme.gap
            spacing: Theme.gap

            RowLayout {
                PlainLabel {
                    Layout.fillWidth: true
                    text: root.title
                    size: 1.3 * Theme.bodyFont
                    font.weight: Font.Medium
                }
                FlatButton {
                    text: qsTr("Close")
                    iconName: "ui/close"
                    showsText: false
                    onClicked: root.close()
                }
            }
            ColumnLayout {
                id: body

                spacing: 1.5 * Theme.gap
            }
        }
    }
}
