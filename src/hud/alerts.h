#pragma once

#include "events.h"
#include "view.h"

#include <QCoreApplication>

namespace hud {

/// An alert on show.
struct Alert
{
    QString key;
    qint64 serial = 0; ///< Counts firings from 1; 0 for one that was found in force after a seek.
    QString text;
    bool flashes = false;
    QString sound;
    bool notifies = false;
    bool isOnAir = false;

    bool operator==(const Alert &) const = default;
};

/// Judges a profile's alert rules against one view, again and again.
///
/// A condition fires once when it begins, and is over only once it has cleared its hysteresis. If
/// it begins within the cooldown, it fires when that has passed. An effect gained or lost within
/// the cooldown is dropped.
class AlertWatcher
{
    Q_DECLARE_TR_FUNCTIONS(AlertWatcher)

public:
    /// Returns those that fired.
    QList<Alert> update(const QList<AlertRule> &rules, const State &state, const View &view);
    /// Takes the alerts that scripts raised, for the next update to fire.
    void raise(const QList<Event> &events, Moment now);
    /// For a seek: the next update shows what is in force, and fires nothing.
    void restart();

    const QList<Alert> &shown() const { return m_shown; }
    /// When an update is due even if no message comes.
    std::optional<Moment> nextDue() const { return m_nextDue; }

    static constexpr Moment EventShownFor = 4s;

private:
    /// One rule on one actor or source.
    struct Watch
    {
        AlertRule rule;
        bool isInForce = false;
        bool hasFired = false;
        std::optional<Moment> firedAt;
        Alert alert;
    };

    /// What a rule finds at one moment.
    struct Reading
    {
        bool begins = false;
        bool ends = false;
        bool isMuted = false; ///< Frozen data is no reason to alert.
        QString text;
    };

    struct Subject
    {
        const SourceView &source;
        const ActorView &shown;
        const Actor &actor;
    };

    void watchActors(const AlertRule &rule, const State &state, const View &view);
    Reading readValue(const AlertRule &rule, const Subject &subject) const;
    Reading readEffect(const AlertRule &rule, const Subject &subject);
    void judge(const AlertRule &rule, const QString &subjectKey, const Reading &reading);
    void fire(Watch &watch, const QString &text);
    void showRaised();
    void dueAt(Moment moment);

    Moment m_now{};
    bool m_isQuiet = false;
    qint64 m_serial = 0;
    QHash<QString, Watch> m_earlier;
    QHash<QString, Watch> m_watches;
    QList<std::pair<Alert, Moment>> m_raised; ///< The latest first, each with its end.
    QList<Alert> m_shown;
    QList<Alert> m_fired;
    std::optional<Moment> m_nextDue;
};

} // namespace hud
