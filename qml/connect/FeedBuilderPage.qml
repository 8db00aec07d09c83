pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Hudscope.App

// Makes a feed: an address, the values that come from it, and those picked.
FormColumn {
    id: root

    required property FeedBuilder builder
    required property real treeHeight
    property string lookedAt

    signal saved(id: string)
    signal backRequested

    // With no id, it is a new feed.
    function begin(feedId: string): void {
        const saved = feedId === "" ? {} : root.builder.edit(feedId)
        address.text = root.lookedAt = saved.address ?? ""
        name.text = saved.name ?? ""
        search.clear()
        address.forceActiveFocus(Qt.TabFocusReason)
    }

    function look(): void {
        if (address.text.trim() === "")
            return
        root.lookedAt = address.text
        search.clear()
        root.builder.look(address.text)
    }

    function save(): void {
        name.forceActiveFocus() // Which finishes an edit in any other field.
        if (address.text !== root.lookedAt)
            root.look()
        const id = root.builder.save(name.text)
        if (id !== "")
            root.saved(id)
    }

    Hint {
        visible: !root.builder.hasData
        text: qsTr("Start the game, and say where its JSON is: an address that begins with http://, ws://, tcp:// or udp://, or the path of a file.")
    }
    RowLayout {
        spacing: Theme.gap

        InputField {
            id: address

            objectName: "builderAddress"
            Layout.fillWidth: true
            placeholderText: "http://127.0.0.1:8111/state"
            Accessible.name: qsTr("The game's address")
            onAccepted: root.look()
        }
        SmallButton {
            text: qsTr("Browse…")
            iconName: "ui/folder"
            showsText: root.width > 50 * Theme.gap
            framed: true
            onClicked: picker.open()
        }
        SmallButton {
            objectName: "builderLook"
            text: qsTr("Connect")
            showsText: true
            primary: !root.builder.hasData
            framed: true
            onClicked: root.look()
        }
    }
    Hint {
        objectName: "builderStatus"
        visible: root.builder.status !== ""
        text: root.builder.status
    }
    InputField {
        id: search

        objectName: "builderSearch"
        Layout.fillWidth: true
        visible: root.builder.hasData
        iconName: "ui/search"
        placeholderText: qsTr("Find a value")
        onTextChanged: root.builder.search(search.text)
    }
    SafeList {
        id: tree

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(tree.count * 4 * Theme.gap, root.treeHeight)
        visible: root.builder.hasData
        model: root.builder.values
        delegate: JsonValueRow {
            width: tree.width - Theme.gap
            builder: root.builder
        }
    }
    SafeRepeater {
        model: root.builder.picks
        delegate: RowLayout {
            id: pick

            required property string nodeKey
            required property string name
            required property string place
            required property bool hasMaximum
            required property string maximum

            spacing: Theme.gap

            PlainLabel {
                Layout.preferredWidth: 0.25 * root.width
                text: pick.place
                elide: Text.ElideLeft
                size: Theme.smallFont
                color: Theme.dimText
            }
            BoundField {
                objectName: "pickName " + pick.place
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                value: pick.name
                Accessible.name: qsTr("The name of %1").arg(pick.place)
                onEdited: text => root.builder.rename(pick.nodeKey, text)
            }
            PlainLabel {
                visible: pick.hasMaximum
                text: qsTr("out of")
                size: Theme.smallFont
                color: Theme.dimText
            }
            BoundField {
                objectName: "pickMaximum " + pick.place
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                visible: pick.hasMaximum
                value: pick.maximum
                Accessible.name: qsTr("The maximum of %1").arg(pick.name)
                onEdited: text => root.builder.setMaximum(pick.nodeKey, text)
            }
        }
    }
    Paragraph {
        objectName: "builderRefusal"
        visible: root.builder.refusal !== ""
        text: root.builder.refusal
        color: Theme.warning
    }
    RowLayout {
        spacing: Theme.gap

        FlatButton {
            objectName: "leaveBuilder"
            text: qsTr("All games")
            iconName: "ui/chevron-left"
            showsText: root.width > 50 * Theme.gap
            framed: true
            onClicked: root.backRequested()
        }
        InputField {
            id: name

            objectName: "builderName"
            Layout.fillWidth: true
            visible: root.builder.hasData
            placeholderText: qsTr("The game's name")
            onAccepted: root.save()
        }
        FlatButton {
            objectName: "builderSave"
            visible: root.builder.hasData
            text: qsTr("Save")
            primary: true
            framed: true
            onClicked: root.save()
        }
    }
    FilePicker {
        id: picker

        title: qsTr("The game's file")
        nameFilters: [qsTr("All files (*)")]
        onPicked: file => {
            address.text = root.builder.pathOf(file)
            root.look()
        }
    }
}
