pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.Models

ColumnLayout {
    id: root

    required property KeyedListModel steps

    signal copyRequested(text: string)

    spacing: Theme.gap

    Heading {
        text: qsTr("To do by hand")
    }
    SafeRepeater {
        model: root.steps
        delegate: RowLayout {
            id: step

            required property int index
            required property string instruction
            required property string code

            spacing: Theme.gap

            PlainLabel {
                Layout.alignment: Qt.AlignTop
                text: step.index + 1
                color: Theme.accent
                font.weight: Font.Bold
            }
            ColumnLayout {
                spacing: Theme.gap / 2

                Paragraph {
                    text: step.instruction
                    color: Theme.text
                    Accessible.role: Accessible.StaticText
                    Accessible.name: step.instruction
                }
                CodeBox {
                    visible: step.code !== ""
                    text: step.code
                    onCopyRequested: text => root.copyRequested(text)
                }
            }
        }
    }
}
