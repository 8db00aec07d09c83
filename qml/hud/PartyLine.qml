import QtQuick
import Hudscope.Models

// A name and its health. As room runs out the caption goes first, then the health becomes a
// percentage, and only then is the name cut.
Item {
    id: root

    required property ActorModel actor
    required property real size
    property bool showsCaption: true

    readonly property bool faded: root.actor.stale || root.actor.dead
    readonly property string fullText: root.faded ? root.actor.statusText : root.actor.summaryText
    readonly property string briefText: root.actor.stale ? qsTr("Stale") : root.actor.dead ? root.fullText : root.actor.briefText
    readonly property real gap: 0.45 * name.font.pixelSize

    TextMetrics {
        id: whole

        font: name.font
        text: root.actor.name
    }
    TextMetrics {
        id: full

        font: value.font
        text: root.fullText
    }
    PlainLabel {
        id: name

        width: value.x - root.gap
        height: root.height
        text: root.actor.name
        size: root.size
        color: root.faded ? Theme.dimText : Theme.text
        font.weight: Font.Medium
    }
    PlainLabel {
        id: caption

        anchors.baseline: name.baseline
        x: name.contentWidth + root.gap
        width: Math.max(0, name.width - caption.x)
        visible: root.showsCaption && caption.width >= Math.min(caption.implicitWidth, 6 * caption.font.pixelSize)
        text: root.actor.caption
        size: 0.72 * root.size
        color: Theme.dimText
    }
    PlainLabel {
        id: value

        anchors.baseline: name.baseline
        x: root.width - value.width
        text: Math.min(whole.advanceWidth, 0.7 * root.width) + root.gap + full.advanceWidth < root.width ? root.fullText : root.briefText
        size: 0.84 * root.size
        color: root.actor.stale ? Theme.warning : root.actor.dead ? Theme.negative : Theme.text
    }
}
