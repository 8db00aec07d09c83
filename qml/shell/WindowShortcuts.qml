import QtQuick
import Hudscope.App
import Hudscope.Models

Item {
    id: root

    required property Session session
    required property bool fullScreen

    signal fullScreenToggled
    signal popupRequested(name: string)

    readonly property Transport transport: root.session.transport
    readonly property Face face: root.session.inspecting ? root.session.inspector.face : root.session.monitor
    readonly property bool seekable: root.session.inspecting || !root.transport.live

    Shortcut { sequence: "Ctrl+1"; onActivated: root.session.page = Session.ShowsMonitor }
    Shortcut { sequence: "Ctrl+2"; onActivated: root.session.page = Session.ShowsInspector }
    Shortcut { sequence: "Ctrl+3"; onActivated: root.session.page = Session.ShowsOverlay }
    Shortcut { sequence: "Ctrl+,"; onActivated: root.popupRequested("settings") }
    Shortcut { sequence: "Ctrl+Return"; onActivated: root.session.broadcast.sendMonitor() }
    Shortcut { sequence: "F11"; onActivated: root.fullScreenToggled() }
    Shortcut { sequence: "Escape"; enabled: root.fullScreen; onActivated: root.fullScreenToggled() }
    Shortcut { sequence: "F1"; onActivated: root.popupRequested("keys") }
    Shortcut { sequence: "Ctrl+Q"; onActivated: Qt.quit() }
    Shortcut { sequence: "N"; onActivated: root.face.followNeighbour(1) }
    Shortcut { sequence: "P"; onActivated: root.face.followNeighbour(-1) }
    Shortcut { sequence: "0"; onActivated: root.face.followTheGame() }

    Shortcut { sequence: "Ctrl+R"; autoRepeat: false; onActivated: root.session.recordings.toggleRecording() }
    Shortcut { sequence: "M"; autoRepeat: false; enabled: root.transport.live; onActivated: root.session.mark() }
    Shortcut { sequence: "Ctrl+O"; onActivated: root.popupRequested("open") }
    Shortcut { sequence: "Ctrl+W"; enabled: !root.transport.live; onActivated: root.session.recordings.close() }
    Shortcut { sequence: "Ctrl+S"; enabled: root.session.recordings.canSave; onActivated: root.popupRequested("save") }

    Shortcut { sequence: "Space"; enabled: root.seekable; onActivated: root.transport.togglePlaying() }
    Shortcut { sequence: "Left"; enabled: root.seekable; onActivated: root.transport.step(-1) }
    Shortcut { sequence: "Right"; enabled: root.seekable; onActivated: root.transport.step(1) }
    Shortcut { sequence: "Shift+Left"; enabled: root.seekable; onActivated: root.transport.seek(root.transport.position - 5) }
    Shortcut { sequence: "Shift+Right"; enabled: root.seekable; onActivated: root.transport.seek(root.transport.position + 5) }
    Shortcut { sequence: "Ctrl+Left"; enabled: root.seekable; onActivated: root.transport.jumpToMark(-1) }
    Shortcut { sequence: "Ctrl+Right"; enabled: root.seekable; onActivated: root.transport.jumpToMark(1) }
    Shortcut { sequence: "Shift+F8"; enabled: root.seekable; onActivated: root.transport.jumpToFinding(-1) }
    Shortcut { sequence: "F8"; enabled: root.seekable; onActivated: root.transport.jumpToFinding(1) }
    Shortcut { sequence: "Home"; enabled: root.seekable; onActivated: root.transport.seek(root.transport.begin) }
    Shortcut { sequence: "End"; enabled: root.seekable; onActivated: root.transport.goToEnd() }
    Shortcut { sequence: "["; enabled: root.seekable; onActivated: root.transport.changeRate(-1) }
    Shortcut { sequence: "]"; enabled: root.seekable; onActivated: root.transport.changeRate(1) }
    Shortcut { sequence: "I"; enabled: root.seekable; onActivated: root.transport.beginRange() }
    Shortcut { sequence: "O"; enabled: root.seekable; onActivated: root.transport.endRange() }
    Shortcut { sequence: "X"; enabled: root.seekable; onActivated: root.transport.clearRange() }
    Shortcut { sequence: "L"; enabled: root.seekable; onActivated: root.transport.toggleLooping() }
    Shortcut { sequence: "G"; enabled: root.seekable; onActivated: root.transport.toggleSkipsGaps() }
}
