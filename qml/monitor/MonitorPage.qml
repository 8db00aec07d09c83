pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.App

Item {
    id: root

    required property Session session

    signal popupRequested(name: string)

    FaceView {
        anchors.fill: parent
        anchors.margins: root.height < 400 ? Theme.gap / 2 : Theme.gap
        face: root.session.monitor
    }
    Lazy {
        active: root.session.monitor.focus.count === 0
        delegate: EmptyScreen {
            anchors.fill: parent
            session: root.session
            onPopupRequested: name => root.popupRequested(name)
        }
    }
}
