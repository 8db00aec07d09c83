pragma ComponentBehavior: Bound

import QtQuick

Row {
    id: root

    required property list<string> titles
    required property int current

    signal picked(index: int)

    SafeRepeater {
        model: root.titles.length
        delegate: FlatButton {
            required property int index

            objectName: "tab " + text
            implicitHeight: 3.5 * Theme.gap
            text: root.titles[index]
            highlighted: index === root.current
            Accessible.role: Accessible.PageTab
            onClicked: root.picked(index)
        }
    }
}
