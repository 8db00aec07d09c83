pragma Singleton

import QtQuick

QtObject {
    id: root

    // Set by the window: how large the interface is drawn, and whether anything moves.
    property real scale: 1
    property bool animates: true

    readonly property color background: "#0e1116"
    readonly property color surface: "#171c24"
    readonly property color raised: "#212834"
    readonly property color inset: "#0b0e12"
    readonly property color line: "#2c3543"
    readonly property color text: "#eef2f7"
    readonly property color dimText: "#9aa7b8"
    readonly property color accent: "#5cc8ff"
    readonly property color positive: "#4fd08a"
    readonly property color negative: "#ff6b6b"
    readonly property color warning: "#f5b83d"
    readonly property color outline: "#a3b1c4"
    readonly property color health: "#f0565c"
    readonly property color mana: "#4f9dff"
    readonly property color stamina: "#5ecb7b"
    readonly property color pet: "#e6d9b8"
    readonly property color bonus: "#2fb8b3"
    readonly property color trail: "#99ffffff"
    readonly property color clear: "transparent"
    readonly property color scrim: "#b0000000"

    readonly property real dimmed: 0.45
    readonly property int gap: Math.round(8 * root.scale)
    readonly property int radius: Math.round(6 * root.scale)
    readonly property int hairline: Math.max(1, Math.round(root.scale))
    readonly property int controlHeight: 4 * root.gap
    readonly property int rowHeight: 3 * root.gap
    readonly property int iconSize: 2 * root.gap
    readonly property int smallFont: Math.round(12 * root.scale)
    readonly property int bodyFont: Math.round(14 * root.scale)
    readonly property int titleFont: Math.round(26 * root.scale)
    readonly property int smallestFont: 10
    readonly property string monospace: "monospace"

    readonly property int motion: root.animates ? 160 : 0
    readonly property int linger: root.animates ? 450 : 0

    // A colour role, or a game's own colour.
    function paint(name: string): color {
        switch (name) {
        case "accent": return root.accent
        case "positive": return root.positive
        case "negative": return root.negative
        case "warning": return root.warning
        case "outline": return root.outline
        case "health": return root.health
        case "mana": return root.mana
        case "stamina": return root.stamina
        case "pet": return root.pet
        default: return name
        }
    }

    function kindColor(kind: string): color {
        return kind === "buff" ? root.positive : kind === "debuff" ? root.negative : root.outline
    }

    function tint(base: color, alpha: real): color {
        return Qt.rgba(base.r, base.g, base.b, alpha)
    }
}
