pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.App

Item {
    id: root

    required property Session session

    signal popupRequested(name: string)

    readonly property bool hasWidgets: root.session.monitorStage.count > 0

    Lazy {
        active: !root.hasWidgets
        delegate: FaceView {
            anchors.fill: parent
            anchors.margins: root.height < 400 ? Theme.gap / 2 : Theme.gap
            face: root.session.monitor
        }
    }
    Lazy {
        active: root.hasWidgets
        delegate: Stage {
            anchors.fill: parent
            stage: root.session.monitorStage
        }
    }
    Lazy {
        active: root.session.monitor.focus.count === 0
        delegate: EmptyScreen {
            anchors.fill: parent
            session: root.session
            onPopupRequested: name => root.popupRequested(name)
        }
    }
    AlertFlash {
        anchors.fill: parent
        alerts: root.session.monitor.alerts
    }
    AlertBanner {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.gap / 4
        alerts: root.session.monitor.alerts
        room: root.width - 2 * Theme.gap
        size: Math.max(12, Math.min(root.width / 30, root.height / 30))
    }
}
