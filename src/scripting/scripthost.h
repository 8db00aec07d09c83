#pragma once

#include "scriptthread.h"

#include <QObject>
#include <QTimer>

namespace hud {

/// Runs scripts beside an event loop, which they never hold up.
class ScriptHost : public QObject
{
    Q_OBJECT

public:
    /// `present` says where a script that starts now begins.
    explicit ScriptHost(std::function<ScriptStart()> present, QObject *parent = nullptr);

    bool isEmpty() const { return m_threads.empty(); }
    bool hasStopped() const;
    /// Starts the files that are new or changed, and ends those that are gone. The rest run on.
    void setFiles(const QList<ScriptFile> &files);
    void setSetting(const ScriptSetting &setting);
    void restart();
    void post(const ScriptThread::Job &job, qsizetype bytes = 0);
    void advanceTo(Moment moment);
    /// Gives the scripts a short while to catch up and end. What they added stays.
    void finish();

    std::optional<Moment> nextDue() const;

Q_SIGNALS:
    void produced(const QList<hud::ScriptOutput> &outputs);
    /// `nextDue` may have changed.
    void collected();

private:
    using Threads = std::vector<std::unique_ptr<ScriptThread>>;

    void start(ScriptThread &thread);
    void withdraw(const ScriptThread &thread);
    void collect();
    void watch();

    std::function<ScriptStart()> m_present;
    ScriptSetting m_setting;
    QTimer m_watchdog{this};
    std::atomic_bool m_isWoken = false;
    Threads m_ending; ///< Those that still have to hear `Disable`.
    Threads m_threads;
};

} // namespace hud
