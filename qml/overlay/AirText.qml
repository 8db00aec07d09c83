import QtQuick
import Hudscope.Items

OutlinedText {
    id: root

    color: Theme.text
    outlineColor: Theme.halo
    weight: Font.Medium
    Accessible.role: Accessible.StaticText
    Accessible.name: root.text
}
