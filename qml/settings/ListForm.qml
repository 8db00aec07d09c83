import QtQuick
import QtQuick.Layouts
import Hudscope.App

// A page that edits one list of the profile, with one item open at a time.
ColumnLayout {
    id: root

    required property Session session
    required property Setting profile
    required property string key
    property int openItem: -1
    readonly property Setting list: Setting { scope: root.profile; key: root.key }

    function toggle(index: int): void {
        root.openItem = root.openItem === index ? -1 : index
    }

    spacing: Theme.gap
}
