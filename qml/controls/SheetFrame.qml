import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T

// A dialog's card and title.
Popup {
    id: root

    required property string title
    property bool showsTitle: true
    property real wantedWidth: 68 * Theme.gap
    property real wantedHeight
    property alias content: column.data
    property alias tools: toolRow.data

    readonly property Item area: T.Overlay.overlay
    readonly property real headHeight: Theme.controlHeight + Theme.gap
    readonly property bool cramped: Math.min(root.area?.width ?? 0, root.area?.height ?? 0) < 50 * Theme.gap

    anchors.centerIn: root.area
    width: Math.min((root.area?.width ?? 0) - (root.cramped ? 1 : 2) * Theme.gap, root.wantedWidth)
    height: Math.min((root.area?.height ?? 0) - (root.cramped ? 1 : 2) * Theme.gap, root.wantedHeight)
    padding: (root.cramped ? 1 : 2) * Theme.gap
    modal: true
    focus: true
    visible: true

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Card {
        border.color: Theme.line
    }

    ColumnLayout {
        id: column

        anchors.fill: parent
        spacing: Theme.gap
        Accessible.role: Accessible.Dialog
        Accessible.name: root.title

        RowLayout {
            spacing: 0

            PlainLabel {
                Layout.fillWidth: true
                visible: root.showsTitle
                text: root.title
                size: 1.3 * Theme.bodyFont
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.smallFont
                font.weight: Font.Medium
            }
            RowLayout {
                id: toolRow

                Layout.fillWidth: false
                spacing: 0
            }
            FlatButton {
                objectName: "closeSheet"
                text: qsTr("Close")
                iconName: "ui/close"
                showsText: false
                onClicked: root.close()
            }
        }
    }
}
