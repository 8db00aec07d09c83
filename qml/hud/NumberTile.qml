import QtQuick

// An attribute that has no maximum.
Rectangle {
    id: root

    required property string name
    required property string iconName
    required property string paint
    required property string valueText
    required property real unit
    readonly property real inner: root.width - 2 * root.unit

    radius: root.unit
    color: Theme.raised
    Accessible.role: Accessible.StaticText
    Accessible.name: Words.filled(qsTr("%1: %2"), root.name, root.valueText)

    TextMetrics {
        id: whole

        font: label.font
        text: root.name
    }
    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 0.08 * root.height
        height: 0.34 * root.height
        spacing: 0.5 * root.unit

        Icon {
            id: icon

            anchors.verticalCenter: parent.verticalCenter
            visible: root.iconName !== "" && whole.advanceWidth + 1.4 * icon.size < root.inner
            name: root.iconName
            color: Theme.paint(root.paint)
            size: label.font.pixelSize * 1.1
        }
        PlainLabel {
            id: label

            width: Math.min(Math.ceil(whole.advanceWidth) + 1, root.width - 2)
            height: parent.height
            text: root.name
            size: Math.min(0.22 * root.height, root.inner / 5.5)
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 8
            color: Theme.dimText
        }
    }
    PlainLabel {
        x: root.unit / 2
        y: 0.4 * root.height
        width: root.width - root.unit
        height: 0.54 * root.height
        text: root.valueText
        size: 0.42 * root.height
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.smallestFont
        font.weight: Font.Medium
        horizontalAlignment: Text.AlignHCenter
    }
}
