pragma ComponentBehavior: Bound

import QtQuick

// One gauge, in its widget's style.
Item {
    id: root

    required property string label
    required property string iconName
    required property string paint
    required property string valueText
    required property string briefText
    required property list<real> fills
    required property list<string> paints
    required property bool hasHalfLayer
    required property int trend
    required property int pulse
    required property real pulseCount
    required property list<string> badgeIcons
    required property list<string> badgeMonograms
    required property string style
    required property real unit
    readonly property bool hasTrack: root.style === "bar" && root.fills.length > 0
    property real pulsesSeen: Infinity

    height: Math.round((root.style === "ring" ? 82 : root.style === "number" ? 30 : root.hasTrack ? 32 : 20) * root.unit)
    Accessible.role: Accessible.ProgressBar
    Accessible.name: Words.filled(qsTr("%1: %2"), root.label, root.valueText)
    Component.onCompleted: root.pulsesSeen = root.pulseCount
    onPulseCountChanged: {
        if (root.pulseCount > root.pulsesSeen)
            flash.show(root.pulse)
        root.pulsesSeen = root.pulseCount
    }

    Lazy {
        active: root.style !== "ring"
        delegate: GaugeLine {
            width: root.width
            label: root.label
            iconName: root.iconName
            paint: root.paint
            valueText: root.valueText
            trend: root.trend
            badgeIcons: root.badgeIcons
            badgeMonograms: root.badgeMonograms
            unit: root.unit
            large: root.style === "number"
        }
    }
    Lazy {
        active: root.hasTrack
        delegate: Track {
            y: root.height - height
            width: root.width
            height: Math.round(10 * root.unit)
            fills: root.fills
            paints: root.paints
            hasHalfLayer: root.hasHalfLayer
            unit: root.unit
        }
    }
    Lazy {
        active: root.style === "ring"
        delegate: Dial {
            label: root.label
            iconName: root.iconName
            paint: root.paint
            briefText: root.briefText
            fills: root.fills
            paints: root.paints
            hasHalfLayer: root.hasHalfLayer
            unit: root.unit

            TrendArrows {
                anchors.right: parent.right
                trend: root.trend
                size: Math.round(14 * root.unit)
            }
        }
    }
    PulseFlash {
        id: flash

        readonly property bool round: root.style === "ring"

        x: (root.width - flash.width) / 2
        y: flash.round ? 1 : root.height - flash.height
        z: root.hasTrack ? 1 : -1
        width: flash.round ? Math.round(60 * root.unit) : root.width
        height: flash.round ? flash.width : root.hasTrack ? Math.round(10 * root.unit) : root.height
        radius: flash.round ? flash.width / 2 : 3 * root.unit
    }
}
