import QtQuick
import Hudscope.Models

Item {
    id: root

    required property PlaybackControls controls

    readonly property real length: Math.max(0.001, root.controls.end - root.controls.begin)

    function xOf(seconds: real): real {
        return Math.round(root.width * Math.max(0, Math.min(1, (seconds - root.controls.begin) / root.length)))
    }

    function seekTo(x: real): void {
        root.controls.seek(root.controls.begin + root.length * x / root.width)
    }

    objectName: "scrubber"
    Accessible.role: Accessible.Slider
    Accessible.name: root.controls.positionText

    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        visible: root.controls.hasRange
        x: root.xOf(root.controls.rangeFrom)
        width: Math.max(2, root.xOf(root.controls.rangeTo) - x)
        height: 2.5 * Theme.gap
        radius: Theme.radius / 2
        color: Theme.tint(Theme.accent, 0.22)
    }
    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        width: root.width
        height: Theme.gap / 2
        radius: height / 2
        color: Theme.line

        Rectangle {
            width: root.xOf(root.controls.position)
            height: parent.height
            radius: parent.radius
            color: Theme.tint(Theme.accent, 0.7)
        }
    }
    ThemedRuler {
        anchors.verticalCenter: parent.verticalCenter
        width: root.width
        height: 2 * Theme.gap
        controls: root.controls
        from: root.controls.begin
        to: root.controls.begin + root.length
    }
    Rectangle {
        anchors.verticalCenter: parent.verticalCenter
        x: root.xOf(root.controls.position) - width / 2
        width: 1.5 * Theme.gap
        height: width
        radius: width / 2
        color: Theme.text
    }
    MouseArea {
        anchors.fill: parent
        onPressed: mouse => root.seekTo(mouse.x)
        onPositionChanged: mouse => root.seekTo(mouse.x)
    }
}
