#pragma once

#include "playback.h"
#include "scripting/scripthost.h"

namespace hud {

/// Runs scripts along with a file's playback, on the replayed clock. A seek starts them
/// afresh. What they do lies over the replay, and is saved nowhere.
class PlaybackScripts : public ScriptHost
{
    Q_OBJECT

public:
    /// It belongs to the playback.
    PlaybackScripts(Playback &playback, const std::shared_ptr<const Journal> &journal);

    /// Those that are new or changed begin at the cursor.
    void run(const QList<ScriptFile> &files);

private:
    ScriptStart startIn(const std::shared_ptr<const Journal> &journal);
    void follow();
    void act(const QList<ScriptOutput> &outputs);

    Playback &m_playback;
    Moment m_begin;
    std::optional<ScriptPlace> m_sought; ///< Nothing if the scripts began with the journal.
};

} // namespace hud
