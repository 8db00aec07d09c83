import QtQuick

// All text goes through this, so that markup in a name is never taken for markup.
Text {
    property real size: Theme.bodyFont

    textFormat: Text.PlainText
    color: Theme.text
    font.pixelSize: Math.max(Theme.smallestFont, Math.round(size))
    elide: Text.ElideRight
    horizontalAlignment: Text.AlignLeft
    verticalAlignment: Text.AlignVCenter
}
