import QtQuick

Item {
    id: root

    required property rect box
    required property real fade

    x: root.box.x
    y: root.box.y
    width: root.box.width
    height: root.box.height
    opacity: root.fade
}
