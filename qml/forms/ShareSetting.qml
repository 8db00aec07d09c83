import QtQuick
import QtQuick.Layouts

// A factor, shown as a percentage.
SettingRow {
    id: root

    property real from: 0
    property real to: 1

    ThinSlider {
        id: slider

        objectName: "setting " + root.key
        Layout.fillWidth: true
        from: root.from
        to: root.to
        stepSize: 0.05
        value: root.setting.number
        Accessible.name: root.label
        onPressedChanged: slider.pressed ? root.setting.beginGesture() : root.setting.endGesture()
        onMoved: root.setting.setNumber(Math.round(100 * slider.value) / 100)
    }
    PlainLabel {
        Layout.preferredWidth: 5 * Theme.gap
        text: qsTr("%1 %").arg(Math.round(100 * root.setting.number))
        size: Theme.smallFont
        horizontalAlignment: Text.AlignRight
    }
}
