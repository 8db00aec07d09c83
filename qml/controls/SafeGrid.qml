import QtQuick
import Hudscope.Items

// Use this for every GridView; RemovalGuard says why.
GridView {
    id: root

    boundsBehavior: Flickable.StopAtBounds
    Component.onCompleted: RemovalGuard.setOnRemoval(root, "model", 0)
}
