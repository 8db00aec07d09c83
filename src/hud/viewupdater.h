#pragma once

#include "alerts.h"
#include "statestream.h"

#include <QPointer>
#include <QTimer>

namespace hud {

/// Keeps one view of a stream current, with its alerts: when the stream moves, and when time alone
/// changes something. While nothing can change, no timer runs.
class ViewUpdater : public QObject
{
    Q_OBJECT

public:
    /// Between two ticks, countdowns may stay as they are.
    enum Countdowns { AdvanceCountdowns, HoldCountdowns };

    explicit ViewUpdater(Profile profile, QObject *parent = nullptr);

    /// Without a stream, it shows nothing.
    void setStream(StateStream *stream);
    /// Builds the view again now.
    void refresh();
    void setProfile(Profile profile);
    /// The character to show large; nothing leaves that to the game.
    void choose(std::optional<ActorKey> actor);
    /// The same by id or name, for as long as nothing else is chosen.
    void prefer(const QString &actor);
    /// Takes a stream's changes no more often than this, and less often if they prove costly.
    void setPace(Moment leastInterval) { m_pace = leastInterval; }
    /// Asks for one more tick, for a countdown that the view itself does not have.
    void wantTick();

    const Profile &profile() const { return m_profile; }
    const State &state() const { return m_state; }
    const View &view() const { return m_view; }
    const QList<Alert> &alerts() const { return m_alerts.shown(); }
    bool isPinned() const { return m_chosen && m_chosen == m_view.focus; }
    bool isTicking() const { return m_tick.isActive(); }

Q_SIGNALS:
    void refreshed(const QList<hud::Event> &events, hud::ViewUpdater::Countdowns countdowns);
    void alerted(const hud::Alert &alert);

private:
    void take(const QList<Event> &events);
    void refresh(Countdowns countdowns);
    void schedule();

    QPointer<StateStream> m_stream;
    Profile m_profile;
    std::optional<ActorKey> m_chosen;
    QString m_preferred;
    State m_state;
    View m_view;
    AlertWatcher m_alerts;
    EventQueue m_events;
    Moment m_pace{};
    bool m_isOutdated = false;
    bool m_isTickWanted = false;
    QTimer m_rest{this};
    QTimer m_tick{this};
    QTimer m_deadline{this};
};

} // namespace hud
