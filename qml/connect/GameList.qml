pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hudscope.Models

ColumnLayout {
    id: root

    required property KeyedListModel games

    signal chosen(row: int, gameId: string)

    function focusOn(row: int): void {
        rows.itemAt(Math.max(0, Math.min(row, rows.count - 1)))?.forceActiveFocus(Qt.TabFocusReason)
    }

    spacing: 0

    SafeRepeater {
        id: rows

        model: root.games
        delegate: AbstractButton {
            id: game

            required property int index
            required property string gameId
            required property string name
            required property string summary
            required property string status

            objectName: "game " + game.gameId
            Layout.fillWidth: true
            padding: 0.75 * Theme.gap
            hoverEnabled: true
            Accessible.name: game.name
            Accessible.description: game.status
            Keys.onReturnPressed: game.clicked()
            Keys.onUpPressed: root.focusOn(game.index - 1)
            Keys.onDownPressed: root.focusOn(game.index + 1)
            onClicked: root.chosen(game.index, game.gameId)

            background: Rectangle {
                radius: Theme.radius
                color: game.hovered || game.visualFocus ? Theme.raised : Theme.clear
                border.width: game.visualFocus ? 2 * Theme.hairline : 0
                border.color: Theme.accent
            }
            contentItem: RowLayout {
                spacing: Theme.gap

                ColumnLayout {
                    spacing: 0

                    Paragraph {
                        text: game.name
                        color: Theme.text
                        font.weight: Font.Medium
                    }
                    Paragraph {
                        text: game.summary
                        size: Theme.smallFont
                    }
                }
                PlainLabel {
                    text: game.status
                    size: Theme.smallFont
                    color: Theme.dimText
                }
                Icon {
                    name: "ui/chevron-right"
                    color: Theme.dimText
                }
            }
        }
    }
}
