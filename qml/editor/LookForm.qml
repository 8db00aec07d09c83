pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App

ColumnLayout {
    id: root

    required property Session session
    required property LayoutEditor arranger
    required property Setting profile
    required property Setting screenOptions
    required property bool forAir
    readonly property Profiles profiles: root.session.profiles

    spacing: Theme.gap

    ProfileChoice {
        profiles: root.profiles
    }
    ThemeChoice {
        scope: root.screenOptions
        profiles: root.profiles
        values: ["", ...Array.from(root.profiles.themes)]
    }
    LookSettings {
        session: root.session
        outline: LayoutOutline { arranger: root.arranger }
        owner: root.screenOptions
    }
    ButtonFlow {
        SmallButton {
            objectName: "exportLook"
            text: qsTr("Export the look")
            showsText: true
            iconName: "ui/save"
            framed: true
            onClicked: root.session.manager.exportLook(root.arranger.screen)
        }
        SmallButton {
            text: qsTr("Import…")
            showsText: true
            iconName: "ui/folder"
            framed: true
            onClicked: importer.open()

            FilePicker {
                id: importer

                title: qsTr("Import…")
                nameFilters: [qsTr("Profiles, themes and looks (*.json *.hudlook)")]
                onPicked: file => root.session.manager.importFile(file)
            }
        }
        SmallButton {
            objectName: "resetLook"
            text: qsTr("Back to the theme")
            showsText: true
            iconName: "ui/reset"
            framed: true
            onClicked: root.session.editor.reset(root.arranger.screen + "/look")
        }
    }
    Heading {
        text: qsTr("The screen")
    }
    NumberSetting { scope: root.screenOptions; key: "width"; label: qsTr("Width"); unit: qsTr("px"); step: 16 }
    NumberSetting { scope: root.screenOptions; key: "height"; label: qsTr("Height"); unit: qsTr("px"); step: 9 }
    Lazy {
        active: root.forAir
        delegate: ColumnLayout {
            id: air

            readonly property Setting overlay: Setting { scope: root.profile; key: "overlay" }

            spacing: Theme.gap

            ShareSetting { scope: air.overlay; key: "backgroundOpacity"; label: qsTr("Background") }
            ShareSetting { scope: air.overlay; key: "opacity"; label: qsTr("Text and bars"); from: 0.1 }
            ChoiceSetting {
                scope: air.overlay
                key: "playerNames"
                label: qsTr("Player names")
                values: ["show", "hide", "replace"]
                labels: [qsTr("Show"), qsTr("Hide"), qsTr("Replace")]
            }
            NumberSetting { scope: air.overlay; key: "frameCap"; label: qsTr("Frame cap"); unit: qsTr("fps") }
            ColorSetting {
                scope: air.overlay
                key: "keyColor"
                label: qsTr("Key colour of the window")
                choices: Theme.keyColors
            }
            FlagSetting { scope: air.overlay; key: "hideWhenStale"; text: qsTr("Hide while the source is stale") }
        }
    }
}
