pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App
import Hudscope.Models

// The matches, fights, deaths, marks and notes of what is being played back.
Card {
    id: root

    required property Session session
    // Whether it lies over the page, and so has to go once something is picked.
    required property bool covers
    readonly property Contents contents: root.session.inspector.contents

    signal popupRequested(name: string)

    objectName: "contentsPanel"

    MouseArea {
        anchors.fill: parent
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap / 2
        spacing: Theme.gap / 2

        RowLayout {
            spacing: 0

            PlainLabel {
                Layout.fillWidth: true
                leftPadding: Theme.gap
                text: qsTr("Contents")
                font.weight: Font.Medium
            }
            SmallButton {
                objectName: "writeReport"
                enabled: root.session.recordings.canSave
                text: qsTr("Report…")
                iconName: "ui/send"
                showsText: true
                onClicked: root.popupRequested("report")
            }
            SmallButton {
                text: qsTr("Close")
                hint: "Ctrl+T"
                iconName: "ui/close"
                onClicked: root.contents.shown = false
            }
        }
        SafeList {
            id: list

            Layout.fillWidth: true
            Layout.fillHeight: true
            model: root.contents
            currentIndex: -1
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Contents")

            delegate: ListRow {
                id: entry

                required property int index
                required property string kind
                required property string title
                required property string detail
                required property string timeText

                objectName: "entry " + entry.title
                width: list.width - Theme.gap
                height: (entry.detail === "" ? 3.5 : 5.5) * Theme.gap
                current: entry.index === list.currentIndex
                Accessible.name: `${entry.timeText} ${entry.title} ${entry.detail}`
                onClicked: {
                    list.currentIndex = entry.index
                    root.contents.goTo(entry.index)
                    if (root.covers)
                        hide.start()
                }

                Icon {
                    name: entry.kind === "match" ? "flag" : entry.kind === "fight" ? "sword" : entry.kind === "death" ? "skull" : "ui/mark"
                    color: entry.kind === "death" ? Theme.negative : entry.kind === "fight" ? Theme.dimText : Theme.accent
                }
                Item {
                    Layout.fillWidth: true
                    implicitHeight: words.height

                    Column {
                        id: words

                        PlainLabel {
                            id: titleLabel

                            width: words.parent.width
                            text: entry.title
                            size: Theme.smallFont + 1
                            font.weight: entry.kind === "match" ? Font.Bold : Font.Normal
                        }
                        PlainLabel {
                            width: words.parent.width
                            visible: entry.detail !== ""
                            text: entry.detail
                            size: Theme.smallFont - 1
                            color: Theme.dimText
                        }
                    }
                    Tip {
                        shown: entry.hovered && titleLabel.truncated
                        text: entry.title
                    }
                }
                SmallButton {
                    objectName: "removeNote " + entry.title
                    visible: entry.kind === "note"
                    text: qsTr("Delete this note")
                    iconName: "ui/trash"
                    tone: Theme.dimText
                    onClicked: root.contents.removeNote(entry.index)
                }
                PlainLabel {
                    text: entry.timeText
                    size: Theme.smallFont
                    color: Theme.dimText
                }
            }

            Paragraph {
                anchors.centerIn: parent
                width: 0.8 * list.width
                visible: root.contents.count === 0
                text: qsTr("No match, fight, death or mark has been found.")
                horizontalAlignment: Text.AlignHCenter
            }
        }
        Hint {
            visible: root.contents.unlisted > 0
            text: qsTr("%L1 more are not listed.").arg(root.contents.unlisted)
        }
        InputField {
            id: note

            objectName: "newNote"
            Layout.fillWidth: true
            placeholderText: qsTr("Add a note at the cursor")
            iconName: "ui/mark"
            onAccepted: {
                root.session.actions.mark(note.text)
                note.clear()
            }
        }
    }
    // A row must not be destroyed from within its own handler.
    Timer {
        id: hide

        interval: 0
        onTriggered: root.contents.shown = false
    }
}
