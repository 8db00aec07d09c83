#pragma once

#include "checker.h"
#include "scriptreview.h"
#include "timeline.h"

namespace hud {

/// Reads a journal once, from its origin, into its timeline.
class Indexer
{
public:
    /// `liveClock` is given for a journal that is still being written. `isCancelled` cuts short a
    /// wait for the timeline's scripts.
    Indexer(std::shared_ptr<Timeline> timeline, const Profile &profile,
            std::function<Moment()> liveClock = {}, std::function<bool()> isCancelled = {});
    Q_DISABLE_COPY_MOVE(Indexer)

    enum Progress { MoreToRead, CaughtUp, NothingNew };
    /// Does a few milliseconds' work.
    Progress indexSome();
    void indexAll();

    /// The text between two keyframes, which bounds the work of a seek.
    struct KeyframeSpacing
    {
        qint64 leastBytes = qint64(512) * 1024;
        /// Writing a keyframe costs several times as much as reading the same length of journal.
        qint64 timesItsSize = 8;
    };
    void setKeyframeSpacing(KeyframeSpacing spacing) { m_spacing = spacing; }

    /// A silence is idle when it is longer than this.
    static constexpr Moment IdleGap = 3s;

private:
    void startAt(const Keyframe &origin);
    void take(const Row &row);
    void takeValue(ValueKey key, const Value &value, Moment at, qint64 row);
    void takeClocks(const Source &source, Moment at, qint64 row, bool ofGame, bool ofMatch);
    void takeEvent(const Source &source, const GameEvent &event, const Row &row);
    void take(const ScriptOutput &output);
    Progress readBatch();
    void noticeSilence();

    std::shared_ptr<Timeline> m_timeline;
    Profile m_profile;
    std::function<Moment()> m_liveClock;
    std::optional<Reader> m_reader;
    std::optional<Checker> m_checker;
    ChapterFinder m_chapters;
    ScriptReview m_scripts;
    Timeline::Batch m_batch;
    KeyframeSpacing m_spacing;
    qint64 m_lastKeyframeOffset = 0;
    qint64 m_lastKeyframeSize = 0;
    Moment m_lastChange{};
    Moment m_lookedAt{};
    Moment m_lookingSince{};
    bool m_isCaughtUp = false;
};

} // namespace hud
