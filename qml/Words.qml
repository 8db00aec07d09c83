pragma Singleton

import QtQuick

// What the profile's own names are called on screen.
QtObject {
    id: root

    readonly property list<string> widgetKinds: ["meters", "bars", "effects", "pet", "party", "name", "alerts"]
    readonly property list<string> widgetLabels: [qsTr("Meters"), qsTr("Attribute bars"), qsTr("Effects"), qsTr("Pet"), qsTr("Party"), qsTr("Name"), qsTr("Alerts")]

    // Lists of QML have no indexOf() before Qt 6.5.
    function positionOf(texts: var, text: string): int {
        return Array.from(texts).indexOf(text)
    }

    // In one pass, since with arg() a game's text that has "%2" in it would be filled in too.
    function filled(format: string, first: string, second: string): string {
        return format.replace(/%[12]/g, place => place === "%1" ? first : second)
    }

    function widget(kind: string): string {
        return root.widgetLabels[root.positionOf(root.widgetKinds, kind)] ?? ""
    }

    function theme(name: string): string {
        switch (name) {
        case "dark": return qsTr("Dark")
        case "light": return qsTr("Light")
        case "high-contrast": return qsTr("High contrast")
        case "color-blind": return qsTr("Colour-blind safe")
        default: return name
        }
    }
}
