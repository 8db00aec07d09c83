import QtQuick
import QtQuick.Layouts

// One column of a table's row, `span` gaps wide; without a span it takes what is left.
PlainLabel {
    property real span

    Layout.fillWidth: span === 0
    Layout.preferredWidth: span * Theme.gap
    Layout.fillHeight: true
    size: Theme.smallFont
}
