pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.Models

ColumnLayout {
    id: root

    required property ConsoleModel commands

    function focusInput(): void {
        input.forceActiveFocus()
    }

    spacing: Theme.gap / 2

    SafeList {
        id: transcript

        Layout.fillWidth: true
        Layout.fillHeight: true
        model: root.commands
        onCountChanged: toEnd.restart()

        // Once the new lines have been laid out.
        Timer {
            id: toEnd

            interval: 0
            onTriggered: transcript.positionViewAtEnd()
        }

        delegate: Paragraph {
            required property string line
            required property string tone

            width: transcript.width - Theme.gap
            leftPadding: Theme.gap
            text: line
            size: Theme.smallFont
            font.family: Theme.monospace
            color: tone === "error" ? Theme.negative : tone === "input" ? Theme.text : Theme.dimText
        }
    }
    InputField {
        id: input

        objectName: "consoleInput"
        Layout.fillWidth: true
        iconName: "ui/console"
        placeholderText: qsTr("apply, clear, bar, bar-remove, info, lua, help. Tab completes")
        onAccepted: {
            root.commands.run(input.text)
            input.clear()
        }
        Keys.onTabPressed: input.text = root.commands.complete(input.text)
        Keys.onUpPressed: input.text = root.commands.recall(-1, input.text)
        Keys.onDownPressed: input.text = root.commands.recall(1, input.text)
    }
}
