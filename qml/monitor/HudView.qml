pragma ComponentBehavior: Bound

import QtQuick
import Hudscope.Models

// The focus, with the others beside it in a wide window and beneath it in a tall one.
Item {
    id: root

    required property HudModel hudModel

    readonly property int others: root.hudModel.others.count
    readonly property int gap: Theme.gap / ((Math.min(root.width, root.height) < 400 ? 2 : 1) * (root.others > 24 ? 2 : 1))
    readonly property bool beside: root.width > 1.15 * root.height && root.others > 2
    readonly property real share: {
        if (root.others === 0)
            return 0
        if (root.beside)
            return root.others > 24 ? 0.64 : root.others > 10 ? 0.56 : 0.44
        if (root.width > root.height)
            return 0.2
        return Math.min(0.6, 0.06 + 0.07 * root.others, root.others > 12 ? 0.6 : 0.5)
    }
    readonly property int split: Math.round((root.beside ? root.width : root.height) * (1 - root.share))
    readonly property real focusWidth: root.beside ? root.split : root.width

    SafeRepeater {
        model: root.hudModel.focus
        delegate: FocusPanel {
            width: root.focusWidth
            height: root.beside ? root.height : root.split
            // The panel can outlast the view for a moment.
            pinned: root?.hudModel.pinned ?? false
            onUnpinned: root.hudModel.followTheGame()
        }
    }
    PartyGrid {
        x: root.beside ? root.split + root.gap : 0
        y: root.beside ? 0 : root.split + root.gap
        width: root.width - x + root.gap
        height: Math.max(0, root.height - y + root.gap)
        visible: root.others > 0
        hudModel: root.hudModel
        spacing: root.gap
    }
}
