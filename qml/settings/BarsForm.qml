pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App

ListForm {
    id: root

    key: "bars"

    Hint {
        text: qsTr("A bar shows an attribute over its maximum, or without one just the number. To change a bar that the game brings, see Names and colours.")
    }
    AddRow {
        placeholder: qsTr("Attribute")
        suggestions: root.session.declarations.attributes
        onAdded: name => root.openItem = root.session.editor.addBar(name, root.session.declarations.maximumOf(name))
    }
    SafeRepeater {
        model: root.list.count
        delegate: Fold {
            id: fold

            readonly property Setting name: Setting { scope: fold.item; key: "name" }
            readonly property Setting attribute: Setting { scope: fold.item; key: "attribute" }
            readonly property Setting icon: Setting { scope: fold.item; key: "icon" }
            readonly property Setting fill: Setting { scope: fold.item; key: "color" }

            list: root.list
            open: root.openItem === fold.index
            title: fold.name.text
            detail: fold.attribute.text === fold.name.text ? "" : fold.attribute.text
            iconName: fold.icon.text
            tone: Theme.paint(fold.fill.paint || "accent")
            onToggled: root.toggle(fold.index)
            onRemoving: root.openItem = -1

            Lazy {
                active: fold.open
                delegate: ColumnLayout {
                    spacing: Theme.gap

                    TextSetting { scope: fold.item; key: "name"; label: qsTr("Name") }
                    TextSetting { scope: fold.item; key: "attribute"; label: qsTr("Attribute"); suggestions: root.session.declarations.attributes }
                    TextSetting {
                        scope: fold.item
                        key: "max"
                        label: qsTr("Maximum")
                        placeholder: qsTr("Name or number")
                        takesNumbers: true
                        suggestions: root.session.declarations.attributes
                    }
                    IconSetting { scope: fold.item; session: root.session }
                    ColorSetting { scope: fold.item; key: "color"; label: qsTr("Colour"); choices: Theme.barSwatches }
                    NumberSetting { scope: fold.item; key: "priority"; label: qsTr("Priority") }
                    FlagSetting { scope: fold.item; key: "hideWithoutAttribute"; text: qsTr("Hide it where the attribute is missing") }
                }
            }
        }
    }
}
