import QtQuick
import Hudscope.Items

// Use this for every Repeater; RemovalGuard says why. Once out of its window, it stays empty.
Repeater {
    id: root

    Component.onCompleted: {
        RemovalGuard.setOnRemoval(root, "model", 0)
        RemovalGuard.guardLayoutOf(root)
    }
}
