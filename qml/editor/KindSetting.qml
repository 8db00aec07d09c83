pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App

// One setting from the table of a widget's kind.
ColumnLayout {
    id: root

    required property Setting widget
    required property Declarations declarations
    required property bool inContainer
    required property string settingKey
    required property string type
    required property string title
    required property list<string> choices
    required property list<string> choiceLabels

    Lazy {
        active: root.type === "flag"
        delegate: FlagSetting { scope: root.widget; key: root.settingKey; text: root.title }
    }
    Lazy {
        active: root.type === "number"
        delegate: NumberSetting { scope: root.widget; key: root.settingKey; label: root.title }
    }
    Lazy {
        active: root.type === "choice"
        delegate: ChoiceSetting {
            scope: root.widget
            key: root.settingKey
            label: root.title
            values: root.choices
            labels: root.choiceLabels
        }
    }
    Lazy {
        active: root.type === "words"
        delegate: TextSetting {
            scope: root.widget
            key: root.settingKey
            label: root.title
            placeholder: qsTr("Such as: Round {Round}")
        }
    }
    Lazy {
        active: root.type === "words"
        delegate: Hint {
            text: qsTr("It is not drawn while the game lacks an attribute that stands in braces.")
        }
    }
    Lazy {
        active: root.type === "character" || root.type === "group"
        delegate: TextSetting {
            scope: root.widget
            key: root.settingKey
            label: root.title
            placeholder: root.type === "group" ? qsTr("All others") : root.inContainer ? qsTr("As its container") : qsTr("The focus")
            suggestions: root.type === "group" ? root.declarations.groups : root.declarations.actors
        }
    }
}
