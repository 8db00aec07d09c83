pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.App

Item {
    id: root

    required property Session session

    signal popupRequested(name: string)

    objectName: "monitorPage"

    Lazy {
        active: root.session.monitor.focused === null
        delegate: EmptyScreen {
            anchors.fill: parent
            session: root.session
            onPopupRequested: name => root.popupRequested(name)
        }
    }
    HudView {
        anchors.fill: parent
        hudModel: root.session.monitor
    }
}
