#pragma once

#include "feeds/feedscript.h"
#include "games/input.h"
#include "reader.h"

#include <QElapsedTimer>
#include <QSemaphore>

namespace hud {

/// Joins a feed's readers to its Lua, on the feed's own thread. So a slow disk or a slow feed holds
/// up nothing else, and a game that sends faster than it can be read is slowed by that.
class FeedWorker : public QObject
{
    Q_OBJECT

public:
    explicit FeedWorker(Feed feed);

    void start();
    void restart() { m_script.restart(); }

    // For the thread that takes its messages.
    FeedScript &script() { return m_script; }
    /// It waits while a few of its `heard` have not been answered by this.
    void acknowledge() { m_room.release(); }
    void cancel();

Q_SIGNALS:
    void heard(const QByteArray &messages);
    void left();
    void statusChanged(const hud::Input::Status &status);

private:
    void read(int input, const QByteArray &bytes, bool isOld);
    void pass(const FeedOutput &output);
    bool hasOnlyLeftovers() const;
    void flush();
    void leave();
    bool floods(qsizetype messages, qsizetype bytes);
    void noteFault(const QString &text);
    void stop(const QString &reason);
    void report();

    static constexpr int MostUnanswered = 4;

    const Feed m_feed;
    FeedScript m_script;
    std::vector<std::unique_ptr<OriginReader>> m_readers;
    QSemaphore m_room{MostUnanswered};
    QByteArray m_unsent;
    Input::Status m_status;
    QString m_fault;
    QElapsedTimer m_sinceFault;
    QElapsedTimer m_sinceSending;
    double m_excess = 0; ///< Messages beyond the usual rate that have not been made up for.
    bool m_isStopped = false;
    bool m_isIdle = false;
    bool m_showsLeftovers = false;
};

} // namespace hud
