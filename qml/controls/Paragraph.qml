import QtQuick
import QtQuick.Layouts

PlainLabel {
    Layout.fillWidth: true
    color: Theme.dimText
    elide: Text.ElideNone
    wrapMode: Text.Wrap
}
