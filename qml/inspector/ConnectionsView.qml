pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.Models

Item {
    id: root

    required property KeyedListModel connections

    component Figure: Cell {
        span: 8.5
        horizontalAlignment: Text.AlignRight
    }

    RowLayout {
        width: root.width - Theme.gap
        height: Theme.rowHeight
        spacing: 0

        Cell { text: qsTr("Connection"); color: Theme.dimText; leftPadding: Theme.gap }
        Cell { text: qsTr("Source"); color: Theme.dimText }
        Figure { text: qsTr("Rate"); color: Theme.dimText }
        Figure { text: qsTr("Silent for"); color: Theme.dimText }
        Figure { text: qsTr("Accepted"); color: Theme.dimText }
        Figure { text: qsTr("Refused"); color: Theme.dimText }
    }
    SafeList {
        anchors.fill: parent
        anchors.topMargin: Theme.rowHeight
        model: root.connections

        delegate: RowLayout {
            id: row

            required property string name
            required property string sourceId
            required property bool closed
            required property string rateText
            required property string ageText
            required property real messages
            required property real refusals

            width: root.width - Theme.gap
            height: Theme.rowHeight
            spacing: 0

            Cell { text: row.name; leftPadding: Theme.gap }
            Cell { text: row.sourceId }
            Figure { text: row.closed ? qsTr("closed") : row.rateText; color: row.closed ? Theme.warning : Theme.text }
            Figure { text: row.ageText }
            Figure { text: row.messages.toLocaleString(Qt.locale(), "f", 0) }
            Figure { text: row.refusals.toLocaleString(Qt.locale(), "f", 0); color: row.refusals > 0 ? Theme.negative : Theme.text }
        }
    }
}
