pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.App

Item {
    id: root

    required property Session session

    signal popupRequested(name: string)

    readonly property bool hasWidgets: root.session.monitorLayout.count > 0
    property real focusWidth: root.width

    objectName: "monitorPage"

    Lazy {
        active: !root.hasWidgets
        delegate: HudView {
            anchors.fill: parent
            anchors.margins: root.height < 400 ? Theme.gap / 2 : Theme.gap
            hudModel: root.session.monitor
            onFocusWidthChanged: root.focusWidth = focusWidth
            Component.onCompleted: root.focusWidth = focusWidth
        }
    }
    Lazy {
        active: root.hasWidgets
        delegate: LayoutView {
            anchors.fill: parent
            layout: root.session.monitorLayout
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
    // Beside the focus's name, where it hides no value.
    AlertBanner {
        x: root.hasWidgets ? Math.round((root.width - width) / 2) : root.focusWidth - width - Theme.gap
        y: (root.height < 400 ? 1.5 : 2.5) * Theme.gap
        alerts: root.session.monitor.alerts
        room: 0.62 * root.focusWidth
        size: Math.max(12, Math.min(root.width / 30, root.height / 30))
    }
}
