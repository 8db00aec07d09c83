import QtQuick

Item {
    id: root

    // One of the names that C++ has vouched for, or "ui/" and a name.
    property string name
    property color color: Theme.text
    property real size: Theme.iconSize
    property color halo: Theme.clear
    readonly property string colors: String(root.color).slice(1) + (root.halo.a > 0 ? "-" + String(root.halo).slice(1) : "")

    implicitWidth: Math.max(1, Math.round(root.size))
    implicitHeight: root.implicitWidth
    Accessible.ignored: true

    Image {
        anchors.centerIn: parent
        width: root.implicitWidth
        height: root.implicitHeight
        sourceSize.width: root.implicitWidth
        sourceSize.height: root.implicitHeight
        source: root.name === "" ? "" : "image://icon/" + root.colors + "/" + root.name
    }
}
