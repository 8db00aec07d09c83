import QtQuick
import QtQuick.Layouts
import Hudscope.App

ColumnLayout {
    id: root

    required property Profiles profiles
    required property Setting profile
    readonly property Setting overlay: Setting { scope: root.profile; key: "overlay" }

    spacing: Theme.gap

    ProfileChoice {
        profiles: root.profiles
    }
    ThemeChoice {
        scope: root.profile
        profiles: root.profiles
    }
    ShareSetting { scope: root.overlay; key: "backgroundOpacity"; label: qsTr("Background") }
    ShareSetting { scope: root.overlay; key: "opacity"; label: qsTr("Text and bars"); from: 0.1 }
    ChoiceSetting {
        scope: root.overlay
        key: "playerNames"
        label: qsTr("Player names")
        values: ["show", "hide", "replace"]
        labels: [qsTr("Show"), qsTr("Hide"), qsTr("Replace")]
    }
    NumberSetting { scope: root.overlay; key: "delay"; label: qsTr("Delay"); unit: qsTr("s") }
    NumberSetting { scope: root.overlay; key: "frameCap"; label: qsTr("Frame cap"); unit: qsTr("fps") }
    NumberSetting { scope: root.overlay; key: "width"; label: qsTr("Width"); unit: qsTr("px"); step: 16 }
    NumberSetting { scope: root.overlay; key: "height"; label: qsTr("Height"); unit: qsTr("px"); step: 9 }
    ColorSetting {
        scope: root.overlay
        key: "keyColor"
        label: qsTr("Key colour of the window")
        choices: Theme.keyColors
    }
    FlagSetting { scope: root.overlay; key: "hideWhenStale"; text: qsTr("Hide while the source is stale") }
    FlagSetting { scope: root.profile; key: "widgetsOnMonitor"; text: qsTr("Use this layout on the monitor too") }
}
