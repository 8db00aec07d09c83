import QtQuick
import QtQuick.Layouts
import Hudscope.App

ColumnLayout {
    id: root

    required property Session session
    required property Setting alert
    readonly property Declarations declarations: root.session.declarations
    readonly property string when: whenChoice.setting.text
    readonly property string what: whatChoice.setting.text
    readonly property bool byValue: root.watchesValue(root.when)
    readonly property bool byEffect: !root.byValue && root.when !== "stale"
    readonly property string valueUnit: root.what !== "attribute" || percentFlag.on ? "%" : ""

    function watchesValue(when: string): bool {
        return when === "below" || when === "above"
    }

    spacing: Theme.gap

    FlagSetting { scope: root.alert; key: "enabled"; text: qsTr("This alert is on") }
    ChoiceSetting {
        id: whenChoice

        scope: root.alert
        key: "when"
        label: qsTr("When")
        values: ["below", "above", "gained", "lost", "ending", "stale"]
        labels: [qsTr("A value is under"), qsTr("A value is over"), qsTr("An effect is gained"), qsTr("An effect is lost"), qsTr("An effect is about to end"), qsTr("A source goes stale")]
        // Back to their defaults, as what suits one condition would be a surprise in another.
        onPicked: (value, before) => {
            threshold.setting.remove()
            if (root.watchesValue(value) !== root.watchesValue(before))
                match.setting.remove()
        }
    }
    ChoiceSetting {
        id: whatChoice

        visible: root.byValue
        scope: root.alert
        key: "what"
        label: qsTr("Value")
        values: ["health", "meter", "attribute", "pet"]
        labels: [qsTr("Health"), qsTr("A meter"), qsTr("An attribute"), qsTr("The pet's health")]
        onPicked: match.setting.remove()
    }
    TextSetting {
        id: match

        visible: root.byEffect || (root.byValue && (root.what === "meter" || root.what === "attribute"))
        scope: root.alert
        key: "match"
        label: root.byEffect ? qsTr("Tag") : root.what === "meter" ? qsTr("Meter") : qsTr("Attribute")
        suggestions: root.byEffect ? root.declarations.tags : root.what === "meter" ? root.declarations.meters : root.declarations.attributes
    }
    Hint {
        objectName: "alertWarning"
        visible: match.visible && text !== ""
        text: root.declarations.doubtAbout(root.byValue ? root.what : "effect", match.setting.text, percentFlag.on)
        color: Theme.warning
    }
    NumberSetting {
        id: threshold

        visible: root.byValue || root.when === "ending"
        scope: root.alert
        key: "threshold"
        label: root.byValue ? qsTr("Threshold") : qsTr("Time left")
        unit: root.byValue ? root.valueUnit : qsTr("s")
    }
    FlagSetting {
        id: percentFlag

        visible: root.byValue && root.what === "attribute"
        scope: root.alert
        key: "percent"
        text: qsTr("As a share of its maximum")
    }
    NumberSetting {
        visible: root.byValue
        scope: root.alert
        key: "hysteresis"
        label: qsTr("Over once it is back by")
        unit: root.valueUnit
    }
    NumberSetting { scope: root.alert; key: "cooldown"; label: qsTr("At most once in"); unit: qsTr("s") }
    TextSetting {
        id: actor

        visible: root.when !== "stale" && !anyone.on
        scope: root.alert
        key: "actor"
        label: qsTr("Character")
        placeholder: qsTr("The focus")
        suggestions: root.declarations.actors
    }
    Toggle {
        id: anyone

        visible: root.when !== "stale"
        text: qsTr("For every character")
        on: actor.setting.text === "*"
        onClicked: actor.setting.setText(anyone.on ? "" : "*")
    }
    TextSetting { scope: root.alert; key: "text"; label: qsTr("Message"); placeholder: qsTr("Automatic") }
    ChoiceSetting {
        scope: root.alert
        key: "sound"
        label: qsTr("Sound")
        values: ["", "beep", "chime", "alarm"]
        labels: [qsTr("None"), qsTr("Beep"), qsTr("Chime"), qsTr("Alarm")]
        onPicked: value => root.session.alertNotifier.play(value)
    }
    FlagSetting { scope: root.alert; key: "flash"; text: qsTr("Flash the screen's edge") }
    FlagSetting { scope: root.alert; key: "notify"; text: qsTr("Show a desktop notification") }
    FlagSetting { scope: root.alert; key: "onAir"; text: qsTr("Show it on air too") }
}
