#pragma once

#include "hud/feed.h"
#include "intake.h"

#include <QMutex>
#include <QThread>

/// Runs the Intake on its thread, and shows its state on this one.
///
/// Between the two lies one slot. The latest state replaces an earlier one there, events add up,
/// and one notice at most is on its way; so nothing queues, whoever is slow.
class LiveFeed : public hud::Feed
{
    Q_OBJECT

public:
    LiveFeed(const hud::Gate &gate, const hud::Profile &profile, QObject *parent = nullptr);
    ~LiveFeed() override;
    Q_DISABLE_COPY_MOVE(LiveFeed)

    hud::State state() const override { return m_state; }
    hud::Moment now() const override { return m_clock(); }
    double speed() const override { return 1; }
    /// Any thread may call it.
    const std::function<hud::Moment()> &clock() const { return m_clock; }

    /// Runs a job on the intake's thread.
    void post(std::function<void(Intake &)> job);
    /// The same, and waits. Returns the message of a FileError that it throws, or an empty one.
    QString call(const std::function<void(Intake &)> &job);

    /// Only a window that has stopped taking events reaches this; the state still converges.
    static constexpr qsizetype MostWaitingEvents = 100000;

Q_SIGNALS:
    void problem(const QString &topic, const QString &text);
    void recordingFailed(const QString &message);

private:
    void gather(const hud::Entry &entry, const QList<hud::Delta> &deltas);
    void publish();
    void take();

    std::function<hud::Moment()> m_clock;
    QThread m_thread;
    QObject *m_onThread;

    // The intake's side.
    Intake *m_intake = nullptr;
    QList<hud::Event> m_gathered;
    bool m_isPublishing = false;

    QMutex m_mutex;
    std::optional<hud::Publication> m_slot;

    // This side.
    hud::State m_state;
    QTimer m_frame;
};
