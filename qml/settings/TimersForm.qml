pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.App

ListForm {
    id: root

    key: "timers"

    Hint {
        text: qsTr("Your timers join the game's under What comes next. Start one with a click or a tap there. The keys 1 to 5 start the first five that do not run by the clock.")
    }
    AddRow {
        placeholder: qsTr("Name of a new timer")
        suggestions: []
        onAdded: name => root.openItem = root.session.editor.addTimer(name, root.session.monitor.focused?.sourceId ?? "")
    }
    SafeRepeater {
        model: root.list.count
        delegate: Fold {
            id: fold

            readonly property Setting name: Setting { scope: fold.item; key: "name" }
            readonly property Setting icon: Setting { scope: fold.item; key: "icon" }
            readonly property Setting by: Setting { scope: fold.item; key: "by" }
            readonly property bool byClock: fold.by.text === "clock"
            readonly property Setting time: Setting { scope: fold.item; key: fold.byClock ? "at" : "seconds" }
            readonly property Setting every: Setting { scope: fold.item; key: "every" }

            list: root.list
            open: root.openItem === fold.index
            title: fold.name.text
            detail: !fold.byClock ? fold.time.clock
                  : fold.every.number > 0 ? qsTr("at %1, then every %2").arg(fold.time.clock).arg(fold.every.clock)
                  : qsTr("at %1").arg(fold.time.clock)
            iconName: fold.icon.text || "clock"
            tone: Theme.accent
            onToggled: root.toggle(fold.index)
            onRemoving: root.openItem = -1

            Lazy {
                active: fold.open
                delegate: FormColumn {
                    TextSetting { scope: fold.item; key: "name"; label: qsTr("Name") }
                    ChoiceSetting {
                        scope: fold.item
                        key: "by"
                        label: qsTr("It runs")
                        values: ["tap", "clock"]
                        labels: [qsTr("When I start it"), qsTr("By the game's clock")]
                    }
                    ClockSetting { visible: !fold.byClock; scope: fold.item; key: "seconds"; label: qsTr("Length") }
                    ClockSetting { visible: fold.byClock; scope: fold.item; key: "at"; label: qsTr("First due at") }
                    ClockSetting { visible: fold.byClock; scope: fold.item; key: "every"; label: qsTr("Again every (0:00 for once)") }
                    Hint {
                        visible: fold.byClock
                        text: qsTr("For every minute at :53, enter 0:53 and 1:00. It shows only during a match that has a clock.")
                    }
                    FlagSetting { scope: fold.item; key: "chime"; text: qsTr("Chime 3 seconds before it is due") }
                    IconSetting { scope: fold.item; session: root.session }
                    TextSetting {
                        scope: fold.item
                        key: "source"
                        label: qsTr("Only in the game")
                        placeholder: qsTr("Any")
                        suggestions: root.session.declarations.sources
                    }
                }
            }
        }
    }
}
