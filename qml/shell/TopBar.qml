pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App

Item {
    id: root

    required property Session session
    required property bool fullScreen

    signal fullScreenToggled
    signal popupRequested(name: string)

    readonly property bool wide: root.width >= 140 * Theme.gap
    readonly property bool roomy: root.width >= 105 * Theme.gap
    readonly property bool narrow: root.width < 70 * Theme.gap

    implicitHeight: Theme.controlHeight + (root.narrow ? 0.5 : 1) * Theme.gap

    RowLayout {
        anchors.fill: parent
        anchors.topMargin: root.implicitHeight - Theme.controlHeight
        anchors.leftMargin: (root.narrow ? 0.5 : 1) * Theme.gap
        anchors.rightMargin: anchors.leftMargin
        spacing: root.narrow ? 0 : Theme.gap / 2

        Image {
            visible: !root.narrow
            source: "qrc:/hudscope.svg"
            sourceSize.width: 3.5 * Theme.gap
        }
        PlainLabel {
            Layout.leftMargin: Theme.gap / 2
            Layout.rightMargin: 2 * Theme.gap
            visible: root.wide
            text: "Hudscope"
            size: 1.15 * Theme.bodyFont
            font.weight: Font.Bold
        }
        FlatButton {
            objectName: "monitorTab"
            text: qsTr("Monitor")
            hint: "Ctrl+1"
            iconName: "ui/monitor"
            showsText: root.roomy
            highlighted: root.session.page === Session.ShowsMonitor
            onClicked: root.session.page = Session.ShowsMonitor
        }
        FlatButton {
            objectName: "inspectorTab"
            text: qsTr("Inspector")
            hint: "Ctrl+2"
            iconName: "ui/inspector"
            showsText: root.roomy
            highlighted: root.session.inspecting
            onClicked: root.session.page = Session.ShowsInspector
        }
        FlatButton {
            objectName: "layoutTab"
            text: qsTr("Layout")
            hint: "Ctrl+3"
            iconName: "ui/overlay"
            showsText: root.roomy
            highlighted: root.session.page === Session.ShowsLayout
            onClicked: root.session.page = Session.ShowsLayout
        }
        SourceStrip {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: Theme.gap / 2
            Layout.rightMargin: Theme.gap / 2
            sources: root.session.monitor.sources
            canForget: !root.session.recordings.replaying
            onForgetRequested: sourceId => root.session.actions.forget(sourceId)
        }
        FlatButton {
            objectName: "record"
            text: root.session.recordings.recording ? qsTr("Stop recording") : qsTr("Record")
            hint: "Ctrl+R"
            iconName: root.session.recordings.recording ? "ui/stop" : "ui/record"
            showsText: root.wide
            highlighted: root.session.recordings.recording
            tone: root.session.recordings.recording ? Theme.negative : Theme.text
            onClicked: root.session.recordings.toggleRecording()
        }
        FlatButton {
            visible: !root.narrow && !root.session.recordings.replaying
            text: qsTr("Mark this moment")
            hint: "M"
            iconName: "ui/mark"
            showsText: false
            onClicked: root.session.actions.mark()
        }
        FlatButton {
            objectName: "save"
            visible: !root.narrow
            enabled: root.session.recordings.canSave
            text: root.session.controls.live ? qsTr("Save the last minutes") : qsTr("Save a cut")
            hint: "Ctrl+S"
            iconName: "ui/save"
            showsText: false
            onClicked: root.popupRequested("save")
        }
        FlatButton {
            objectName: "open"
            text: qsTr("Open a recording")
            hint: "Ctrl+O"
            iconName: "ui/folder"
            showsText: false
            onClicked: root.popupRequested("open")
        }
        FlatButton {
            objectName: "summaries"
            visible: !root.narrow
            text: qsTr("Match summaries")
            hint: "Ctrl+H"
            iconName: "ui/plot"
            showsText: false
            onClicked: root.popupRequested("summaries")
        }
        FlatButton {
            objectName: "phone"
            visible: !root.narrow
            text: qsTr("Show on my phone")
            iconName: "ui/phone"
            showsText: false
            highlighted: root.session.sharing.open
            onClicked: root.popupRequested("phone")
        }
        FlatButton {
            objectName: "settings"
            text: qsTr("Settings")
            hint: "Ctrl+,"
            iconName: "ui/settings"
            showsText: false
            onClicked: root.popupRequested("settings")
        }
        FlatButton {
            objectName: "fullScreen"
            text: root.fullScreen ? qsTr("Leave full screen") : qsTr("Full screen")
            hint: "F11"
            iconName: root.fullScreen ? "ui/fullscreen-exit" : "ui/fullscreen"
            showsText: false
            onClicked: root.fullScreenToggled()
        }
    }
}
