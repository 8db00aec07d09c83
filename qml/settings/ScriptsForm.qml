pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App

ColumnLayout {
    id: root

    required property Scripts scripts
    required property Setting profile
    readonly property Setting named: Setting { scope: root.profile; key: "scripts" }

    spacing: Theme.gap

    Hint {
        text: qsTr("Tick the Lua scripts that this profile runs. One starts again whenever you save it, and its log is in the inspector's console.")
    }
    SafeRepeater {
        model: root.scripts.available
        delegate: Toggle {
            required property string modelData

            objectName: "script " + modelData
            text: modelData
            on: Words.positionOf(root.named.texts, modelData) >= 0
            onClicked: root.named.toggleText(modelData)
        }
    }
    Hint {
        text: qsTr("Scripts go in %1").arg(root.scripts.folder)
    }
    ButtonFlow {
        FlatButton {
            text: qsTr("Open the folder")
            iconName: "ui/folder"
            framed: true
            onClicked: Qt.openUrlExternally(root.scripts.folderUrl)
        }
        FlatButton {
            objectName: "addScriptExamples"
            text: qsTr("Add the examples")
            iconName: "ui/plus"
            framed: true
            onClicked: root.scripts.addExamples()
        }
    }
}
