pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.App

Grid {
    id: root

    required property Setting widget
    readonly property Setting across: Setting { scope: root.widget; key: "anchor/0" }
    readonly property Setting down: Setting { scope: root.widget; key: "anchor/1" }
    readonly property list<string> names: [qsTr("Top left"), qsTr("Top"), qsTr("Top right"),
                                           qsTr("Left"), qsTr("Centre"), qsTr("Right"),
                                           qsTr("Bottom left"), qsTr("Bottom"), qsTr("Bottom right")]

    signal picked(across: real, down: real)

    columns: 3
    spacing: Theme.gap / 4

    SafeRepeater {
        model: root.names.length
        delegate: FlatButton {
            required property int index
            readonly property point place: Qt.point(index % 3 / 2, Math.floor(index / 3) / 2)

            implicitWidth: 3.5 * Theme.gap
            implicitHeight: 2.25 * Theme.gap
            text: root.names[index]
            showsText: false
            framed: true
            primary: place.x === root.across.number && place.y === root.down.number
            Accessible.role: Accessible.RadioButton
            Accessible.checked: primary
            onClicked: root.picked(place.x, place.y)
        }
    }
}
