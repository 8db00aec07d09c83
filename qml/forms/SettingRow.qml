import QtQuick
import Hudscope.App

// A row that edits the value under `key` of its scope.
FormRow {
    id: root

    required property Setting scope
    required property string key
    readonly property Setting setting: Setting {
        scope: root.scope
        key: root.key
    }
}
