import QtQuick
import QtQuick.Controls.Basic

// Use this for every ListView, for the reason that SafeRepeater gives.
ListView {
    id: root

    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {}
    Component.onDestruction: if (root.parent) root.model = null
}
