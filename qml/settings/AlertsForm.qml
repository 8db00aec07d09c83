pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.App

ListForm {
    id: root

    key: "alerts"

    Hint {
        text: qsTr("Alerts show on the monitor and on your phone, and on air only where you say so.")
    }
    SafeRepeater {
        model: root.list.count
        delegate: Fold {
            id: fold

            readonly property Setting active: Setting { scope: fold.item; key: "enabled" }
            readonly property Setting when: Setting { scope: fold.item; key: "when" }
            readonly property Setting what: Setting { scope: fold.item; key: "what" }
            readonly property Setting match: Setting { scope: fold.item; key: "match" }
            readonly property Setting threshold: Setting { scope: fold.item; key: "threshold" }
            readonly property Setting percent: Setting { scope: fold.item; key: "percent" }
            readonly property string named: fold.match.text || "…"
            readonly property string subject: fold.what.text === "health" ? qsTr("Health") : fold.what.text === "pet" ? qsTr("Pet") : fold.named
            readonly property string limit: fold.what.text !== "attribute" || fold.percent.flag ? qsTr("%1 %").arg(fold.threshold.text) : fold.threshold.text

            list: root.list
            open: root.openItem === fold.index
            title: {
                switch (fold.when.text) {
                case "below": return Words.filled(qsTr("%1 under %2"), fold.subject, fold.limit)
                case "above": return Words.filled(qsTr("%1 over %2"), fold.subject, fold.limit)
                case "gained": return qsTr("%1 gained").arg(fold.named)
                case "lost": return qsTr("%1 lost").arg(fold.named)
                case "ending": return qsTr("%1 is about to end").arg(fold.named)
                default: return qsTr("A source goes stale")
                }
            }
            detail: fold.active.flag ? "" : qsTr("off")
            iconName: "ui/bell"
            tone: fold.active.flag ? Theme.warning : Theme.dimText
            onToggled: root.toggle(fold.index)
            onRemoving: root.openItem = -1

            Lazy {
                active: fold.open
                delegate: AlertForm {
                    session: root.session
                    alert: fold.item
                }
            }
        }
    }
    FlatButton {
        objectName: "addAlert"
        text: qsTr("Add an alert")
        iconName: "ui/plus"
        primary: true
        onClicked: root.openItem = root.session.editor.addAlert()
    }
}
