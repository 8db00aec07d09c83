import QtQuick
import QtQuick.Layouts

SettingRow {
    id: root

    property alias choices: button.choices

    ColorButton {
        id: button

        objectName: "setting " + root.key
        text: root.label
        paint: root.setting.paint
        colorText: root.setting.text
        onPicked: colorText => colorText === "" ? root.setting.remove() : root.setting.setText(colorText)
    }
    Item {
        Layout.fillWidth: true
    }
}
