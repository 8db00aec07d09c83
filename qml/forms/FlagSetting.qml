import QtQuick
import Hudscope.App

Toggle {
    id: root

    required property Setting scope
    required property string key
    readonly property Setting setting: Setting {
        scope: root.scope
        key: root.key
    }

    objectName: "setting " + root.key
    on: root.setting.flag
    onClicked: root.setting.setFlag(!root.on)
}
