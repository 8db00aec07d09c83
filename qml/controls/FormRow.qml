import QtQuick
import QtQuick.Layouts

// A label, and its controls beside it.
RowLayout {
    id: root

    required property string label
    default property alias controls: row.data

    Layout.fillWidth: true
    spacing: Theme.gap

    Paragraph {
        Layout.preferredWidth: 10
        text: root.label
        size: Theme.smallFont + 1
    }
    RowLayout {
        id: row

        Layout.fillWidth: true
        Layout.preferredWidth: 14
        spacing: Theme.gap / 2
    }
}
