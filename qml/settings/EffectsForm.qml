pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App

ListForm {
    id: root

    key: "effectUi"

    Hint {
        text: qsTr("An effect shows only if its tag, or a parent of it, has an entry. Yours come before the game's.")
    }
    AddRow {
        placeholder: qsTr("Tag")
        suggestions: root.session.declarations.tags
        onAdded: name => root.openItem = root.session.editor.addEffectEntry(name)
    }
    SafeRepeater {
        model: root.list.count
        delegate: Fold {
            id: fold

            readonly property Setting name: Setting { scope: fold.item; key: "name" }
            readonly property Setting tag: Setting { scope: fold.item; key: "tag" }
            readonly property Setting icon: Setting { scope: fold.item; key: "icon" }
            readonly property Setting kind: Setting { scope: fold.item; key: "kind" }

            list: root.list
            open: root.openItem === fold.index
            title: fold.name.text
            detail: fold.tag.text
            iconName: fold.icon.text
            tone: Theme.kindColor(fold.kind.text)
            onToggled: root.toggle(fold.index)
            onRemoving: root.openItem = -1

            Lazy {
                active: fold.open
                delegate: ColumnLayout {
                    spacing: Theme.gap

                    TextSetting { scope: fold.item; key: "name"; label: qsTr("Name") }
                    TextSetting { scope: fold.item; key: "tag"; label: qsTr("Tag"); suggestions: root.session.declarations.tags }
                    TextSetting { scope: fold.item; key: "description"; label: qsTr("Description") }
                    IconSetting { scope: fold.item; session: root.session }
                    ChoiceSetting {
                        scope: fold.item
                        key: "kind"
                        label: qsTr("Kind")
                        values: ["buff", "debuff", "neutral"]
                        labels: [qsTr("Buff"), qsTr("Debuff"), qsTr("Neutral")]
                    }
                    NumberSetting { scope: fold.item; key: "priority"; label: qsTr("Priority") }
                    FlagSetting { scope: fold.item; key: "showStacks"; text: qsTr("Show the stacks") }
                    FlagSetting { scope: fold.item; key: "showRemaining"; text: qsTr("Show the time left") }
                    FlagSetting { scope: fold.item; key: "showElapsed"; text: qsTr("Count up if no end is known") }
                }
            }
        }
    }
    ChoiceSetting {
        scope: root.profile
        key: "timeStyle"
        label: qsTr("Write times as")
        values: ["units", "clock", "tenths"]
        labels: [qsTr("8 s, 2 min"), qsTr("8, 1:02"), qsTr("7.5, 1:02")]
    }
    NumberSetting {
        scope: root.profile
        key: "remainingUpdateInterval"
        label: qsTr("Update the times every")
        unit: qsTr("s")
        step: 0.05
    }
}
