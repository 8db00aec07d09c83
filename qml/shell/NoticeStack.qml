pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App

Column {
    id: root

    required property Notices notices
    readonly property bool narrow: root.width < 60 * Theme.gap

    spacing: Theme.gap / 2

    SafeRepeater {
        model: root.notices
        delegate: Card {
            id: notice

            required property string topic
            required property string message
            required property bool problem
            required property list<string> actions

            x: Math.round((root.width - notice.width) / 2)
            width: Math.min(root.width, Math.ceil(row.implicitWidth) + 2 * Theme.gap)
            height: row.implicitHeight + Theme.gap
            color: Theme.raised
            border.color: notice.problem ? Theme.warning : Theme.line
            Accessible.role: Accessible.AlertMessage
            Accessible.name: notice.message

            GridLayout {
                id: row

                x: 1.5 * Theme.gap
                y: Theme.gap / 2
                width: notice.width - 2 * Theme.gap
                columnSpacing: Theme.gap
                rowSpacing: 0

                Icon {
                    name: notice.problem ? "ui/warning" : "ui/check"
                    color: notice.problem ? Theme.warning : Theme.positive
                }
                Paragraph {
                    text: notice.message
                    color: Theme.text
                }
                Row {
                    Layout.row: root.narrow ? 1 : 0
                    Layout.column: root.narrow ? 0 : 2
                    Layout.columnSpan: root.narrow ? 4 : 1
                    Layout.alignment: Qt.AlignRight
                    visible: notice.actions.length > 0

                    SafeRepeater {
                        model: notice.actions.length
                        delegate: FlatButton {
                            required property int index

                            objectName: `${notice.topic} ${index}`
                            text: notice.actions[index] ?? ""
                            highlighted: index === 0
                            onClicked: root.notices.act(notice.topic, index)
                        }
                    }
                }
                FlatButton {
                    Layout.row: 0
                    Layout.column: 3
                    text: qsTr("Dismiss")
                    iconName: "ui/close"
                    showsText: false
                    onClicked: root.notices.dismiss(notice.topic)
                }
            }
        }
    }
}
