#pragma once

#include "analysis/timeline.h"
#include "hud/profile.h"
#include "recording/worker.h"

/// Indexes one journal on a thread of its own, and begins again when that has to be read another
/// way.
class BackgroundIndex : public QObject
{
    Q_OBJECT

public:
    BackgroundIndex(hud::Profile profile, std::function<hud::Moment()> liveClock,
                    QObject *parent = nullptr);

    /// Nothing is read until `start`.
    void open(std::shared_ptr<const hud::Journal> journal, bool isLive, bool isOnGameClock);
    void start();
    /// A longer copy of the same file, which counts from the next `reindex` on.
    void extend(std::shared_ptr<const hud::Journal> journal);
    /// Returns whether that differs from what is being indexed. The history never does.
    bool reindex(bool isOnGameClock, const QList<hud::ScriptFile> &scripts);

    const std::shared_ptr<const hud::Journal> &journal() const { return m_journal; }
    /// The latest, however little of it is there.
    const std::shared_ptr<hud::Timeline> &timeline() const { return m_timeline; }

Q_SIGNALS:
    void progressed();

private:
    void replaceTimeline(bool isOnGameClock, const QList<hud::ScriptFile> &scripts);

    hud::Profile m_profile;
    std::function<hud::Moment()> m_liveClock;
    std::shared_ptr<const hud::Journal> m_journal;
    std::shared_ptr<const hud::Journal> m_gameTimed; ///< The same on the game's clock.
    std::shared_ptr<hud::Timeline> m_timeline;
    bool m_isLive = false;
    bool m_isStarted = false;
    hud::Worker m_worker;
};
