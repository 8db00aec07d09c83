import QtQuick
import QtQuick.Layouts
import Hudscope.App

Sheet {
    id: root

    required property Session session
    readonly property GameSetup setup: root.session.setup
    // The list hands the keyboard back to the game that was last looked at.
    property int lastRow

    title: root.setup.gameId === "" ? qsTr("Connect a game") : root.setup.name
    Component.onCompleted: {
        root.setup.choose("")
        list.focusOn(0)
    }
    onClosed: root.setup.choose("")

    GameList {
        id: list

        visible: root.setup.gameId === ""
        games: root.setup.games
        onChosen: (row, gameId) => {
            root.lastRow = row
            root.setup.choose(gameId)
            page.takeFocus()
        }
    }
    InputsView {
        Layout.leftMargin: 0.75 * Theme.gap
        Layout.rightMargin: 0.75 * Theme.gap
        visible: list.visible
        inputs: root.session.inputs
    }
    GamePage {
        id: page

        visible: !list.visible
        setup: root.setup
        onCopyRequested: text => root.session.copy(text)
        onDone: root.close()
        onBackRequested: {
            root.setup.choose("")
            list.focusOn(root.lastRow)
        }
    }
}
