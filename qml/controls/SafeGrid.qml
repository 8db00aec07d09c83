import QtQuick

// Use this for every GridView, for the reason that SafeRepeater gives.
GridView {
    id: root

    boundsBehavior: Flickable.StopAtBounds
    Component.onDestruction: if (root.parent) root.model = null
}
