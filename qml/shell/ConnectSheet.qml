import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hudscope.App

Sheet {
    id: root

    required property Session session
    readonly property GameSetup setup: root.session.setup
    // The list hands the keyboard back to the game that was last looked at.
    property int lastRow
    property bool building

    function showGame(gameId: string): void {
        root.building = false
        root.setup.choose(gameId)
        if (gameId === "")
            list.focusOn(root.lastRow)
        else
            page.takeFocus()
    }

    function build(feedId: string): void {
        root.building = true
        builderPage.begin(feedId)
    }

    // Picked values are not to be lost by a slip.
    closePolicy: root.building && root.setup.builder.picks.count > 0 ? Popup.NoAutoClose : Popup.CloseOnEscape | Popup.CloseOnPressOutside
    title: root.building ? qsTr("Make a feed") : root.setup.gameId === "" ? qsTr("Connect a game") : root.setup.name
    fillsHeight: root.building && root.setup.builder.hasData
    Component.onCompleted: root.showGame(root.setup.gameId)
    onClosed: root.setup.choose("")

    ButtonFlow {
        Layout.leftMargin: 0.75 * Theme.gap
        visible: list.visible

        FlatButton {
            objectName: "makeFeed"
            text: qsTr("My game is not listed")
            iconName: "ui/plus"
            framed: true
            onClicked: root.build("")
        }
        FlatButton {
            objectName: "addFeed"
            text: qsTr("Add a feed's file…")
            iconName: "ui/folder"
            framed: true
            onClicked: picker.open()
        }
    }
    Paragraph {
        objectName: "feedFileProblems"
        Layout.leftMargin: 0.75 * Theme.gap
        visible: list.visible && root.setup.feedProblems !== ""
        text: root.setup.feedProblems
        color: Theme.warning
    }
    GameList {
        id: list

        visible: root.setup.gameId === "" && !root.building
        games: root.setup.games
        onChosen: (row, gameId) => {
            root.lastRow = row
            root.showGame(gameId)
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

        visible: root.setup.gameId !== "" && !root.building
        setup: root.setup
        onCopyRequested: text => root.session.actions.copy(text)
        onDone: root.close()
        onEditRequested: root.build(root.setup.gameId)
        onBackRequested: root.showGame("")
    }
    FeedBuilderPage {
        id: builderPage

        visible: root.building
        builder: root.setup.builder
        treeHeight: 0.4 * root.height
        onSaved: id => root.showGame(id)
        onBackRequested: root.showGame("")
    }
    FilePicker {
        id: picker

        title: qsTr("A feed's file")
        nameFilters: [qsTr("Feeds (*.lua)")]
        onPicked: file => root.session.actions.openOrImport(file)
    }
    Connections {
        function onFeedAdded(): void {
            root.showGame(root.setup.gameId)
        }

        target: root.session.actions
    }
}
