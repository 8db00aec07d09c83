#include "playbackscripts.h"

#include "scriptreview.h"

namespace hud {

PlaybackScripts::PlaybackScripts(Playback &playback, const std::shared_ptr<const Journal> &journal)
    : ScriptHost([this, journal] { return startIn(journal); }, &playback)
    , m_playback(playback)
    , m_begin(Reader(journal).nextAt().value_or(Moment()))
{
    connect(this, &ScriptHost::produced, this, &PlaybackScripts::act);
    connect(&playback, &Playback::positionChanged, this, &PlaybackScripts::follow);
    connect(&playback, &Playback::sought, this, [this] {
        restart();
        follow();
    });
}

void PlaybackScripts::run(const QList<ScriptFile> &files)
{
    setFiles(files);
    follow();
}

/// At a file's first moment, scripts load before its first message, as they would under `check`.
ScriptStart PlaybackScripts::startIn(const std::shared_ptr<const Journal> &journal)
{
    m_sought.reset();
    if (m_playback.bookmark().at <= m_begin)
        return scriptStartAt(journal, journal->origin(), m_begin);
    ScriptStart start = scriptStartAt(journal, {m_playback.bookmark(), m_playback.recordedState()},
                                      m_playback.now());
    m_sought = start.place;
    return start;
}

void PlaybackScripts::follow()
{
    if (isEmpty())
        return;
    post([endRow = m_playback.row() + 1, until = m_playback.playedUntil()](Script &script) {
        script.readTo(endRow);
        script.advanceTo(until);
    });
}

void PlaybackScripts::act(const QList<ScriptOutput> &outputs)
{
    QList<ScriptAction> actions;
    for (const auto &[place, what] : outputs) {
        const auto *action = std::get_if<ScriptAction>(&what);
        // A seek fires nothing, whatever a script makes of the state that it finds.
        const bool isAtSeek = m_sought && place.row == m_sought->row && place.at == m_sought->at;
        if (action && !(isAtSeek && action->isEvent()))
            actions.append(*action);
    }
    m_playback.act(actions);
}

} // namespace hud
