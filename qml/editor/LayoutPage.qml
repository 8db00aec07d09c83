pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.App

// A screen's preview, with its forms beside it; in a small window, behind tabs of their own.
Item {
    id: root

    required property Session session
    // It has to outlive the page, whose forms are destroyed a moment after it.
    required property LayoutEditor arranger

    signal popupRequested(name: string)

    readonly property bool narrow: root.width < 90 * Theme.gap
    readonly property bool forAir: root.arranger.screen === "overlay"
    readonly property list<string> titles: [qsTr("On air"), qsTr("Widgets"), qsTr("Look")]
    readonly property list<string> narrowTitles: [qsTr("On air"), qsTr("Widgets"), qsTr("Look"), qsTr("Preview")]
    property int wantedTab: root.narrow ? 3 : root.forAir ? 0 : 1
    readonly property int tab: root.narrow ? root.wantedTab : root.wantedTab % 3
    readonly property Setting profile: Setting { editor: root.session.editor }
    readonly property Setting screenOptions: Setting { scope: root.profile; key: root.arranger.screen }

    objectName: "layoutPage"
    onTabChanged: forms.scrollTo(0)
    Component.onCompleted: root.session.declarations.gather()

    Connections {
        function onSelectedCountChanged(): void {
            if (root.arranger.selectedCount > 0 && !root.narrow)
                root.wantedTab = 1
        }

        function onSelectedChanged(): void {
            root.session.declarations.gather()
        }

        function onScreenChanged(): void {
            if (!root.forAir && root.wantedTab === 0)
                root.wantedTab = 1
        }

        target: root.arranger
    }

    PreviewPane {
        x: Theme.gap
        y: root.narrow ? tabs.height + Theme.gap : Theme.gap
        width: (root.narrow ? root.width : panel.x) - 2 * Theme.gap
        height: root.height - y - Theme.gap
        visible: !root.narrow || root.tab === 3
        session: root.session
        screenOptions: root.screenOptions
        arranger: root.arranger
        onPopupRequested: name => root.popupRequested(name)
    }
    Item {
        id: panel

        readonly property int pad: root.narrow ? Theme.gap / 2 : Theme.gap

        x: root.width - panel.width - panel.pad
        y: panel.pad
        width: root.narrow ? root.width - 2 * panel.pad : 41 * Theme.gap
        height: root.height - 2 * panel.pad

        Card {
            anchors.fill: parent
            anchors.topMargin: root.narrow ? tabs.height + panel.pad : 0
            visible: root.tab !== 3
        }
        Tabs {
            id: tabs

            x: root.narrow ? 0 : Theme.gap
            y: tabs.x
            titles: root.narrow ? root.narrowTitles : root.titles
            current: root.tab
            onPicked: index => root.wantedTab = index
        }
        ScrollArea {
            id: forms

            anchors.fill: parent
            anchors.topMargin: tabs.y + tabs.height + 1.5 * Theme.gap
            anchors.leftMargin: 1.5 * Theme.gap
            anchors.rightMargin: Theme.gap / 4
            anchors.bottomMargin: Theme.gap
            visible: root.tab !== 3

            Lazy {
                active: root.tab === 0
                delegate: AirForm {
                    session: root.session
                    onPopupRequested: name => root.popupRequested(name)
                }
            }
            Lazy {
                active: root.tab === 1
                delegate: WidgetForm {
                    arranger: root.arranger
                    session: root.session
                    profile: root.profile
                }
            }
            Lazy {
                active: root.tab === 2
                delegate: LookForm {
                    session: root.session
                    arranger: root.arranger
                    profile: root.profile
                    screenOptions: root.screenOptions
                    forAir: root.forAir
                }
            }
        }
    }
}
