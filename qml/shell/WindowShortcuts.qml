import QtQuick
import Hudscope.App
import Hudscope.Models

Item {
    id: root

    required property Session session
    required property bool fullScreen

    signal fullScreenToggled
    signal popupRequested(name: string)

    readonly property PlaybackControls controls: root.session.controls
    readonly property Contents contents: root.session.inspector.contents
    readonly property HudModel hudModel: root.session.inspecting ? root.session.inspector.hudModel : root.session.monitor
    readonly property bool seekable: root.session.inspecting || !root.controls.live

    Shortcut { sequence: "Ctrl+1"; onActivated: root.session.page = Session.ShowsMonitor }
    Shortcut { sequence: "Ctrl+2"; onActivated: root.session.page = Session.ShowsInspector }
    Shortcut { sequence: "Ctrl+3"; onActivated: root.session.page = Session.ShowsLayout }
    Shortcut { sequence: "Ctrl+,"; onActivated: root.popupRequested("settings") }
    Shortcut { sequence: "Ctrl+Return"; onActivated: root.session.overlayOutput.sendMonitor() }
    Shortcut { sequence: "F11"; onActivated: root.fullScreenToggled() }
    Shortcut { sequence: "Escape"; enabled: root.fullScreen; onActivated: root.fullScreenToggled() }
    Shortcut { sequence: "F1"; onActivated: root.popupRequested("keys") }
    Shortcut { sequence: "Ctrl+Q"; onActivated: Qt.quit() }
    Shortcut { sequence: "N"; onActivated: root.hudModel.followNeighbour(1) }
    Shortcut { sequence: "P"; onActivated: root.hudModel.followNeighbour(-1) }
    Shortcut { sequence: "0"; onActivated: root.hudModel.followTheGame() }
    Shortcut { sequence: "1"; autoRepeat: false; onActivated: root.session.actions.switchTimerNumber(1) }
    Shortcut { sequence: "2"; autoRepeat: false; onActivated: root.session.actions.switchTimerNumber(2) }
    Shortcut { sequence: "3"; autoRepeat: false; onActivated: root.session.actions.switchTimerNumber(3) }
    Shortcut { sequence: "4"; autoRepeat: false; onActivated: root.session.actions.switchTimerNumber(4) }
    Shortcut { sequence: "5"; autoRepeat: false; onActivated: root.session.actions.switchTimerNumber(5) }
    Shortcut { sequence: "Ctrl+H"; onActivated: root.popupRequested("summaries") }

    Shortcut { sequence: "Ctrl+R"; autoRepeat: false; onActivated: root.session.recordings.toggleRecording() }
    Shortcut { sequence: "M"; autoRepeat: false; onActivated: root.session.actions.mark() }
    Shortcut { sequence: "Ctrl+O"; onActivated: root.popupRequested("open") }
    Shortcut { sequence: "Ctrl+W"; enabled: !root.controls.live; onActivated: root.session.recordings.close() }
    Shortcut { sequence: "Ctrl+S"; enabled: root.session.recordings.canSave; onActivated: root.popupRequested("save") }

    Shortcut { sequence: "Space"; enabled: root.seekable; onActivated: root.controls.togglePlaying() }
    Shortcut { sequence: "Left"; enabled: root.seekable; onActivated: root.controls.step(-1) }
    Shortcut { sequence: "Right"; enabled: root.seekable; onActivated: root.controls.step(1) }
    Shortcut { sequence: "Shift+Left"; enabled: root.seekable; onActivated: root.controls.seek(root.controls.position - 5) }
    Shortcut { sequence: "Shift+Right"; enabled: root.seekable; onActivated: root.controls.seek(root.controls.position + 5) }
    Shortcut { sequence: "Ctrl+Left"; enabled: root.seekable; onActivated: root.controls.jumpToMark(-1) }
    Shortcut { sequence: "Ctrl+Right"; enabled: root.seekable; onActivated: root.controls.jumpToMark(1) }
    Shortcut { sequence: "Shift+F8"; enabled: root.seekable; onActivated: root.controls.jumpToFinding(-1) }
    Shortcut { sequence: "F8"; enabled: root.seekable; onActivated: root.controls.jumpToFinding(1) }
    Shortcut { sequence: "J"; enabled: root.seekable; onActivated: root.contents.jumpToChapter(-1) }
    Shortcut { sequence: "K"; enabled: root.seekable; onActivated: root.contents.jumpToChapter(1) }
    Shortcut { sequence: "Ctrl+T"; enabled: root.seekable; onActivated: root.contents.shown = !root.contents.shown }
    Shortcut { sequence: "Ctrl+G"; enabled: root.seekable; onActivated: root.popupRequested("time") }
    Shortcut { sequence: "F5"; enabled: !root.controls.live; onActivated: root.session.recordings.takeInRest() }
    Shortcut { sequence: "Home"; enabled: root.seekable; onActivated: root.controls.seek(root.controls.begin) }
    Shortcut { sequence: "End"; enabled: root.seekable; onActivated: root.controls.goToEnd() }
    Shortcut { sequence: "["; enabled: root.seekable; onActivated: root.controls.changeRate(-1) }
    Shortcut { sequence: "]"; enabled: root.seekable; onActivated: root.controls.changeRate(1) }
    Shortcut { sequence: "I"; enabled: root.seekable; onActivated: root.controls.beginRange() }
    Shortcut { sequence: "O"; enabled: root.seekable; onActivated: root.controls.endRange() }
    Shortcut { sequence: "X"; enabled: root.seekable; onActivated: root.controls.clearRange() }
    Shortcut { sequence: "L"; enabled: root.seekable; onActivated: root.controls.toggleLooping() }
    Shortcut { sequence: "G"; enabled: root.seekable; onActivated: root.controls.toggleSkipsGaps() }
}
