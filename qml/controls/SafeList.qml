import QtQuick
import QtQuick.Controls.Basic
import Hudscope.Items

// Use this for every ListView; RemovalGuard says why.
ListView {
    id: root

    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {}
    Component.onCompleted: RemovalGuard.setOnRemoval(root, "model", 0)
}
