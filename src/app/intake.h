#pragma once

#include "games/demo.h"
#include "history/inputfile.h"
#include "history/rollinghistory.h"
#include "hud/profile.h"
#include "link/server.h"

/// A replay as the dashboard shows it, so that `/state` can report it beside the live sources.
struct ReplayOnShow
{
    hud::State state;
    hud::Moment at{};
    double speed = 0;
    hud::Moment since{}; ///< When it was at `at`, on the live clock.
};

/// Sockets, decoding, state and recording. It lives on a thread of its own and never waits for the
/// window; the LiveFeed is its face on the other side.
class Intake : public QObject
{
    Q_OBJECT

public:
    Intake(std::function<hud::Moment()> clock, hud::Gate gate, hud::Profile profile);

    hud::Hub &hub() { return m_hub; }
    hud::Server &server() { return m_server; }

    void dial(const QUrl &url);
    void playDemo();
    /// Pushes a file in, as its games would.
    void play(const hud::InputFile &input);
    void forget(const QString &source);
    void setReplay(std::optional<ReplayOnShow> replay) { m_replay = std::move(replay); }

    /// Both throw FileError.
    void startRecording(const QString &path);
    void startHistory(hud::HistoryLimits limits);
    void stopRecording() { m_recorder.reset(); }
    /// Null unless it has been started.
    hud::RollingHistory *history() const { return m_history.get(); }

Q_SIGNALS:
    /// A problem replaces the earlier one on the same topic, and an empty one ends it.
    void problem(const QString &topic, const QString &text);
    void recordingFailed(const QString &message);

private:
    void store(const hud::Entry &entry);
    QJsonObject viewJson() const;

    hud::Profile m_profile;
    hud::Hub m_hub;
    hud::Routes m_routes;
    hud::Server m_server;
    std::unique_ptr<hud::Recorder> m_recorder;
    std::unique_ptr<hud::RollingHistory> m_history;
    std::optional<hud::DemoFight> m_demo;
    QTimer m_demoTimer;
    std::optional<ReplayOnShow> m_replay;
    QObject m_senders; ///< Owns dialers and pacers. Last, so that they go before the hub does.
};
