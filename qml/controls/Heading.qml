import QtQuick
import QtQuick.Layouts

Paragraph {
    Layout.topMargin: Theme.gap / 2
    color: Theme.text
    font.weight: Font.Bold
    Accessible.role: Accessible.Heading
    Accessible.name: text
}
