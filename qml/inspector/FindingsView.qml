pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.Models

Item {
    id: root

    required property FindingList findings
    required property PlaybackControls controls

    SafeList {
        id: list

        anchors.fill: parent
        anchors.bottomMargin: footer.height
        model: root.findings
        currentIndex: -1

        delegate: ListRow {
            id: finding

            required property int index
            required property real journalRow
            required property bool error
            required property string checkId
            required property string timeText
            required property string lineText
            required property string message

            objectName: "finding " + finding.checkId
            width: list.width - Theme.gap
            // A row can outlast the view for a moment.
            current: root?.controls.row === finding.journalRow
            Accessible.name: finding.message
            onClicked: root.controls.showFinding(finding.index)

            Icon {
                name: finding.error ? "ui/error" : "ui/warning"
                color: finding.error ? Theme.negative : Theme.warning
            }
            Cell {
                span: 10
                text: finding.timeText
                color: Theme.dimText
            }
            Cell {
                id: messageCell

                text: finding.message

                Tip {
                    shown: finding.hovered && messageCell.truncated
                    text: finding.message
                }
            }
            PlainLabel {
                visible: list.width > 70 * Theme.gap
                text: qsTr("%1, line %2").arg(finding.checkId).arg(finding.lineText)
                size: Theme.smallFont
                color: Theme.dimText
            }
        }

        PlainLabel {
            anchors.centerIn: parent
            visible: root.findings.count === 0
            text: root.controls.indexing ? qsTr("Nothing found so far") : qsTr("The checks found nothing")
            color: Theme.dimText
        }
    }
    RowLayout {
        id: footer

        anchors.bottom: parent.bottom
        width: root.width

        Cell {
            leftPadding: Theme.gap
            text: root.findings.unlisted > 0 ? qsTr("%L1 more are not listed.").arg(root.findings.unlisted) : ""
            color: Theme.dimText
        }
        FlatButton {
            objectName: "chooseChecks"
            implicitHeight: 3.5 * Theme.gap
            text: qsTr("Choose checks")
            iconName: "ui/filter"
            onClicked: chooser.active = true
        }
    }
    Instantiator {
        id: chooser

        active: false
        delegate: Sheet {
            parent: root
            title: qsTr("Checks")
            onClosed: chooser.active = false

            ColumnLayout {
                spacing: 0

                SafeRepeater {
                    model: root.findings.checks
                    delegate: Toggle {
                        required property string checkId
                        required property string summary

                        objectName: "check " + checkId
                        text: summary
                        onClicked: root.findings.toggleCheck(checkId)
                    }
                }
            }
        }
    }
}
