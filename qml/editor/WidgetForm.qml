pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App

ColumnLayout {
    id: root

    required property LayoutEditor arranger
    required property Session session
    required property Setting profile
    readonly property Declarations declarations: root.session.declarations
    readonly property Sharing sharing: root.session.sharing
    readonly property Setting widgets: Setting { scope: root.profile; key: "widgets" }
    readonly property Setting widget: Setting { scope: root.widgets; key: String(root.arranger.selectedIndex) }
    readonly property Setting kind: Setting { scope: root.widget; key: "kind" }

    spacing: Theme.gap

    ButtonFlow {
        SafeRepeater {
            model: root.widgets.count
            delegate: SmallButton {
                id: chip

                required property int index
                readonly property Setting widgetId: Setting { scope: root.widgets; key: chip.index + "/id" }
                readonly property Setting kind: Setting { scope: root.widgets; key: chip.index + "/kind" }
                readonly property Setting subject: Setting { scope: root.widgets; key: chip.index + (chip.kind.text === "party" ? "/group" : "/actor") }

                objectName: "pick " + chip.widgetId.text
                text: Words.widget(chip.kind.text) + (chip.subject.text === "" ? "" : " · " + chip.subject.text.slice(0, 16))
                showsText: true
                framed: true
                highlighted: chip.index === root.arranger.selectedIndex
                onClicked: root.arranger.selected = chip.widgetId.text
            }
        }
    }
    Hint {
        visible: root.arranger.selectedIndex < 0
        text: qsTr("Drag a widget to move it, its corner to scale it and its side to widen it. Pick one to change it.")
    }
    ColumnLayout {
        visible: root.arranger.selectedIndex >= 0
        spacing: Theme.gap

        FlagSetting {
            scope: root.widget
            key: "enabled"
            text: qsTr("Show it")
        }
        ChoiceSetting {
            visible: root.kind.text !== "alerts"
            scope: root.widget
            key: "style"
            label: qsTr("Style")
            values: ["bar", "ring", "number"]
            labels: root.kind.text === "name" ? [qsTr("Medium"), qsTr("Large"), qsTr("Small")] : [qsTr("Bar"), qsTr("Ring"), qsTr("Number")]
        }
        TextSetting {
            visible: root.kind.text !== "alerts" && root.kind.text !== "party"
            scope: root.widget
            key: "actor"
            label: qsTr("Character")
            placeholder: qsTr("The focus")
            suggestions: root.declarations.actors
        }
        TextSetting {
            visible: root.kind.text === "party"
            scope: root.widget
            key: "group"
            label: qsTr("Group")
            placeholder: qsTr("All others")
            suggestions: root.declarations.groups
        }
        ShareSetting {
            scope: root.widget
            key: "scale"
            label: qsTr("Scale")
            from: Math.min(0.5, setting.number)
            to: Math.max(3, setting.number)
        }
        NumberSetting { scope: root.widget; key: "width"; label: qsTr("Width"); unit: qsTr("px"); step: 8 }
        NumberSetting {
            visible: root.kind.text !== "alerts" && root.kind.text !== "name" && root.kind.text !== "pet"
            scope: root.widget
            key: "limit"
            label: qsTr("Most to show")
        }
        FormRow {
            label: qsTr("Anchor")

            AnchorPicker {
                widget: root.widget
                onPicked: (across, down) => root.arranger.setAnchor(across, down)
            }
            Item {
                Layout.fillWidth: true
            }
        }
        NumberSetting { scope: root.widget; key: "offset/0"; label: qsTr("Offset across"); unit: qsTr("px") }
        NumberSetting { scope: root.widget; key: "offset/1"; label: qsTr("Offset up or down"); unit: qsTr("px") }
        ButtonFlow {
            SmallButton {
                objectName: "duplicateWidget"
                text: qsTr("Duplicate")
                showsText: true
                iconName: "ui/copy"
                framed: true
                onClicked: root.arranger.duplicate()
            }
            SmallButton {
                objectName: "removeWidget"
                text: qsTr("Remove")
                showsText: true
                iconName: "ui/trash"
                framed: true
                onClicked: root.arranger.remove()
            }
        }
        Hint {
            visible: root.session.address !== ""
            text: qsTr("A browser source with this address shows it alone:")
        }
        BrowserSource {
            session: root.session
            parameters: root.sharing.widgetParameters(root.arranger.selected)
        }
    }
}
