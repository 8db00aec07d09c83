pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.App

Item {
    id: root

    required property Session session
    property string tappedValue
    readonly property bool showsSummary: root.session.monitor.focused === null && root.session.controls.live && root.session.summaries.fresh !== undefined

    signal popupRequested(name: string)

    objectName: "monitorPage"

    Lazy {
        active: root.session.monitor.focused === null && !root.showsSummary
        delegate: EmptyScreen {
            anchors.fill: parent
            session: root.session
            onPopupRequested: name => root.popupRequested(name)
        }
    }
    HudView {
        id: hud

        anchors.fill: parent
        visible: !root.showsSummary
        hudModel: root.session.monitor
    }
    Lazy {
        active: root.showsSummary
        delegate: LayoutView {
            anchors.fill: parent
            anchors.topMargin: Theme.controlHeight
            summary: root.session.summaries.fresh
            hudModel: root.session.monitor
            screen: "monitor"

            SmallButton {
                objectName: "closeFreshSummary"
                anchors.right: parent.right
                anchors.bottom: parent.top
                anchors.rightMargin: Theme.gap
                text: qsTr("Close the summary")
                iconName: "ui/close"
                showsText: true
                onClicked: root.session.summaries.closeFresh()
            }
        }
    }
    Connections {
        function onTimerTapped(id: string): void {
            root.session.actions.switchTimer(id)
        }

        function onValueTapped(attribute: string): void {
            root.tappedValue = attribute
            menu.open()
        }

        target: hud.view.layout
    }
    Opener {
        id: menu

        delegate: ValueMenu {
            parent: hud.view
            x: hud.view.lastTap.x
            y: hud.view.lastTap.y
            session: root.session
            attribute: root.tappedValue
            onClosed: menu.drop()
        }
    }
}
