pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App

SheetFrame {
    id: root

    required property Session session
    property string section: "general"
    // The item of the section's list that starts open.
    property int openItem: -1

    signal popupRequested(name: string)

    readonly property list<string> sections: ["general", "alerts", "timers", "webhooks", "effects", "bars", "names", "theme", "scripts", "profiles"]
    readonly property list<string> titles: [qsTr("General"), qsTr("Alerts"), qsTr("Timers"), qsTr("Webhooks"), qsTr("Effects"), qsTr("Attribute bars"), qsTr("Names and colours"), qsTr("Theme"), qsTr("Scripts"), qsTr("Profiles")]
    readonly property bool narrow: root.width < 76 * Theme.gap
    readonly property Setting profile: Setting { editor: root.session.editor }

    function show(index: int): void {
        root.openItem = -1
        root.section = root.sections[index]
        area.contentY = 0
    }

    title: root.narrow || root.section === "general" || root.section === "webhooks" ? qsTr("Settings") : qsTr("Settings of the profile %1").arg(root.session.profiles.active)
    showsTitle: root.width > 50 * Theme.gap
    wantedWidth: 100 * Theme.gap
    wantedHeight: 80 * Theme.gap
    Component.onCompleted: root.session.declarations.gather()

    tools: [
        Dropdown {
            objectName: "sectionChoice"
            Layout.preferredWidth: root.showsTitle ? 22 * Theme.gap : root.availableWidth - 12 * Theme.gap
            visible: root.narrow
            labels: root.titles
            current: Words.positionOf(root.sections, root.section)
            Accessible.name: qsTr("Section")
            onPicked: index => root.show(index)
        },
        UndoButtons {
            editor: root.session.editor
        }
    ]
    content: RowLayout {
        spacing: 2 * Theme.gap

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: false
            visible: !root.narrow
            spacing: Theme.gap / 4

            SafeRepeater {
                model: root.sections.length
                delegate: FlatButton {
                    required property int index

                    objectName: "section " + root.sections[index]
                    Layout.fillWidth: true
                    text: root.titles[index]
                    centered: false
                    highlighted: root.sections[index] === root.section
                    focus: highlighted && !root.narrow
                    Accessible.role: Accessible.PageTab
                    Keys.onUpPressed: root.show((index + root.sections.length - 1) % root.sections.length)
                    Keys.onDownPressed: root.show((index + 1) % root.sections.length)
                    onClicked: root.show(index)
                }
            }
        }
        ScrollArea {
            id: area

            Layout.fillWidth: true
            Layout.fillHeight: true

            Lazy {
                active: root.section === "general"
                delegate: GeneralForm {
                    preferences: root.session.preferences
                    residence: root.session.residence
                    onPopupRequested: name => root.popupRequested(name)
                    onDemoRequested: {
                        root.session.actions.playDemo()
                        root.close()
                    }
                }
            }
            Lazy {
                active: root.section === "alerts"
                delegate: AlertsForm { session: root.session; profile: root.profile; openItem: root.openItem }
            }
            Lazy {
                active: root.section === "timers"
                delegate: TimersForm { session: root.session; profile: root.profile; openItem: root.openItem }
            }
            Lazy {
                active: root.section === "webhooks"
                delegate: WebhooksForm { webhooks: root.session.webhooks }
            }
            Lazy {
                active: root.section === "effects"
                delegate: EffectsForm { session: root.session; profile: root.profile; openItem: root.openItem }
            }
            Lazy {
                active: root.section === "bars"
                delegate: BarsForm { session: root.session; profile: root.profile; openItem: root.openItem }
            }
            Lazy {
                active: root.section === "names"
                delegate: NamesForm { declarations: root.session.declarations }
            }
            Lazy {
                active: root.section === "theme"
                delegate: ThemeForm { session: root.session; profile: root.profile }
            }
            Lazy {
                active: root.section === "scripts"
                delegate: ScriptsForm { scripts: root.session.scripts; profile: root.profile }
            }
            Lazy {
                active: root.section === "profiles"
                delegate: ProfilesForm { session: root.session; profile: root.profile }
            }
        }
    }
}
