import QtQuick
import QtQuick.Layouts
import Hudscope.App

FormColumn {
    id: root

    required property Session session
    required property Setting alert
    required property int position

    RowLayout {
        FlagSetting { scope: root.alert; key: "enabled"; text: qsTr("This alert is on") }
        FlatButton {
            objectName: "tryAlert"
            text: qsTr("Try it")
            iconName: "ui/play"
            framed: true
            onClicked: root.session.actions.tryAlert(root.position)
        }
    }
    TriggerForm { session: root.session; alert: root.alert }
    AlertConditions { session: root.session; alert: root.alert; position: root.position }
    Heading { text: qsTr("What it does") }
    ActionsForm { session: root.session; alert: root.alert }
}
