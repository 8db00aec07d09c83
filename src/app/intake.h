#pragma once

#include "games/demo.h"
#include "matchends.h"
#include "net/forgottensource.h"
#include "net/livestatestream.h"
#include "net/server.h"
#include "output/copiedstream.h"
#include "recording/inputfile.h"
#include "recording/rollinghistory.h"
#include "senderproblems.h"

/// Sockets, decoding, state and recording. It lives on a thread of its own and never waits for the
/// window; other threads reach it through the IntakeThread.
class Intake : public QObject
{
    Q_OBJECT

public:
    Intake(const std::function<hud::Moment()> &clock, hud::Gate gate, hud::Library library);
    ~Intake() override;
    Q_DISABLE_COPY_MOVE(Intake)

    hud::LiveState &liveState() { return m_liveState; }
    hud::Outputs &outputs() { return m_outputs; }
    hud::Routes &routes() { return m_routes; }
    hud::Inputs &inputs() { return m_inputs; }
    hud::Server &server() { return m_server; }
    const SenderProblems &senderProblems() const { return m_senderProblems; }
    const MatchEnds &matchEnds() const { return m_matchEnds; }

    void playDemo();
    /// Pushes a file in, as its games would.
    void play(const hud::InputFile &input);
    void forget(const QString &source);
    /// Undoes the last `forget`.
    void bringBack();
    /// The window's replay, for `/state` and the pages. Without events, it has jumped.
    void showReplay(const hud::StreamCopy &copy, const std::optional<QList<hud::Event>> &events);

    /// For quitting: reads on until it has caught up with all senders. Throws FileError if a
    /// recording is running and they are still ahead after `LongestCatchUp`.
    void catchUp();
    static constexpr std::chrono::seconds LongestCatchUp{10};

    /// For start-up and quitting. These wait for the disk and throw FileError; stopping does so if
    /// the recording is not whole.
    void startHistory(hud::HistoryLimits limits);
    void startRecording(const QString &path);
    void stopRecording();

    /// The same while running, without waiting. `then` gets the failure, or nothing.
    using Outcome = std::function<void(const QString &failure)>;
    void startRecording(const QString &path, const Outcome &then);
    void stopRecording(const Outcome &then);
    /// Null unless it has been started.
    hud::RollingHistory *history() const { return m_history.get(); }

Q_SIGNALS:
    /// A problem replaces the earlier one on the same topic, and an empty one ends it.
    void problem(const QString &topic, const QString &text);
    void recordingFailed(const QString &message);

private:
    void store(const hud::Entry &entry);
    void adopt(std::unique_ptr<hud::Recorder> recorder);
    void holdSendersWhileDiskIsBehind();
    hud::LiveState m_liveState;
    hud::LiveStateStream m_live{m_liveState};
    SenderProblems m_senderProblems{m_liveState};
    MatchEnds m_matchEnds{m_liveState};
    hud::CopiedStream m_replay;
    hud::Outputs m_outputs;
    hud::Inputs m_inputs{m_liveState};
    hud::Routes m_routes;
    hud::Server m_server;
    std::unique_ptr<hud::Recorder> m_recorder;
    QObject m_finishing; ///< Owns recorders that have been stopped, until the disk has caught up.
    std::unique_ptr<hud::RollingHistory> m_history;
    std::optional<hud::ForgottenSource> m_forgotten;
    std::optional<hud::DemoFight> m_demo;
    QTimer m_demoTimer;
    QObject m_senders; ///< Owns pacers. Last, so that they go before the live state does.
};
