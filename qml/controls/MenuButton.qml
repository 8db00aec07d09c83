pragma ComponentBehavior: Bound

import QtQuick

// A button that offers a list.
FlatButton {
    id: root

    required property list<string> labels
    property bool alignsRight

    signal picked(index: int)

    Accessible.role: Accessible.ButtonMenu
    onClicked: opener.open()

    Opener {
        id: opener

        delegate: OptionList {
            parent: root
            labels: root.labels
            current: -1
            alignsRight: root.alignsRight
            onPicked: index => root.picked(index)
            onClosed: opener.drop()
        }
    }
}
