import QtQuick
import QtQuick.Layouts

// A label, and its controls beside it. The rows of a form share the one dividing line.
Item {
    id: root

    required property string label
    default property alias controls: row.data

    Layout.fillWidth: true
    implicitHeight: Math.max(caption.implicitHeight, row.implicitHeight)

    Paragraph {
        id: caption

        anchors.verticalCenter: parent.verticalCenter
        width: row.x - Theme.gap
        text: root.label
        size: Theme.smallFont + 1
    }
    RowLayout {
        id: row

        anchors.verticalCenter: parent.verticalCenter
        x: Math.round(Math.max(0.42 * root.width, 12 * Theme.gap))
        width: root.width - row.x
        spacing: Theme.gap / 2
    }
}
