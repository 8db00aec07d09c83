#pragma once

#include "haven.h"
#include "havenclients.h"
#include "input.h"

#include <QTimer>

namespace hud {

/// Follows the Haven & Hearth addon's store, which may be missing, locked or replaced at any time.
/// While it has no store to follow, it runs no timer.
class HavenSource : public Input
{
    Q_OBJECT

public:
    explicit HavenSource(QObject *parent = nullptr);

    /// Follows this file; without one, whichever `havenPointerPath` names, now and later.
    void start(const QString &store);
    void restart(const QString &source) override;
    /// What the timer does.
    void poll();

    static constexpr std::chrono::milliseconds BusyInterval{100};
    static constexpr std::chrono::milliseconds QuietInterval{500};
    /// The store is read for this many polls after a sign of life: until its source goes stale.
    static constexpr int BusyPolls = 3 * HavenAdapter::Heartbeat / BusyInterval;
    /// After that it is read this rarely, as Windows may not update the times of an open file.
    static constexpr int QuietPollsPerRead = 60;
    /// A lock, or a table that is about to be made, passes sooner and is not worth a word.
    static constexpr int PatientPolls = 20;

private:
    void follow(const QString &path);
    void read();
    void setProblem(const QString &text);

    /// What is known of the store being followed.
    struct Followed
    {
        QString path;
        QList<qint64> stamp;
        HavenClients clients;
        qint64 idlePolls = 0;
        qint64 failedPolls = 0;
        bool isRead = false; ///< Whether a client is writing to it.
    };

    Followed m_store;
    HavenAdapter m_adapter;
    QTimer m_timer{this};
};

/// Follows that store; see `start`.
std::unique_ptr<Input> makeHavenInput(const QString &store);

} // namespace hud
