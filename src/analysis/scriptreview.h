#pragma once

#include "findings.h"
#include "recording/reader.h"
#include "scripting/scriptthread.h"

namespace hud {

/// Runs scripts over a journal as fast as they go, for `check` and for a file's index. Its output
/// is the same on every run.
class ScriptReview
{
public:
    using Sink = std::function<void(const ScriptOutput &)>;

    /// Waiting for the scripts ends early once `isCancelled` says so.
    ScriptReview(const QList<ScriptFile> &files, const std::shared_ptr<const Journal> &journal,
                 const Profile &profile, Sink sink, std::function<bool()> isCancelled = {});

    /// Both return once the sink has been given all that the scripts did on the way, in order.
    void readTo(qint64 endRow);
    void finish();

private:
    void await(const ScriptThread::Job &job);

    qint64 m_endRow = 0;
    Sink m_sink;
    std::function<bool()> m_isCancelled;
    std::vector<std::unique_ptr<ScriptThread>> m_threads;
};

/// Where a script begins that is to read a journal on from a keyframe.
ScriptStart scriptStartAt(const std::shared_ptr<const Journal> &journal, const Keyframe &from,
                          Moment now);

/// What an action is to a tester, if it is a failure.
std::optional<Finding> findingOf(const ScriptAction &action, Place place);
std::optional<Finding> findingOf(const ScriptOutput &output);

} // namespace hud
