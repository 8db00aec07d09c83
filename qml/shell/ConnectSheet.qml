import QtQuick
import Hudscope.App

Sheet {
    id: root

    required property Session session

    title: qsTr("Connect a game")

    PlainLabel {
        text: "Dota 2"
        font.weight: Font.Bold
    }
    Paragraph {
        text: qsTr("Save this as gamestate_integration_hudscope.cfg in the folder steamapps/common/dota 2 beta/game/dota/cfg/gamestate_integration, which you may have to create. Then add -gamestateintegration to the game's launch options in Steam, and restart it.")
    }
    CodeBox {
        text: root.session.dotaConfig
        onCopyRequested: text => root.session.copy(text)
    }
    PlainLabel {
        text: qsTr("Your own game")
        font.weight: Font.Bold
    }
    Paragraph {
        text: qsTr("Send JSON messages to /push, as a POST or over a WebSocket. This one makes a bar appear:")
    }
    CodeBox {
        text: root.session.pushCommand
        onCopyRequested: text => root.session.copy(text)
    }
}
