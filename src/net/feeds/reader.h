#pragma once

#include "feeds/origin.h"

#include <QTimer>

#include <memory>

namespace hud {

/// Gets the bytes of one of a feed's inputs, a whole piece at a time. It waits for a game that is
/// not running, and for one that has gone, for ever.
class OriginReader : public QObject
{
    Q_OBJECT

public:
    struct Status
    {
        bool isConnected = false;
        QString text;         ///< What it waits for, or what is wrong.
        bool isFault = false; ///< Whether starting the game would not be enough.
        /// A file that was last written long before it was opened, so its game has likely quit.
        bool isLeftOver = false;

        bool operator==(const Status &) const = default;
    };

    /// It begins once the event loop runs.
    static std::unique_ptr<OriginReader> make(const Origin &origin);

    const Status &status() const { return m_status; }

Q_SIGNALS:
    /// `isOld` for the lines that a log held before it was opened. `caughtUp` follows those.
    void got(const QByteArray &bytes, bool isOld = false);
    void caughtUp();
    /// Something could not be given, and what follows it will be.
    void skipped(const QString &why);
    void statusChanged();

protected:
    explicit OriginReader(Origin origin);

    /// Called at first, and then as `tryIn`, `waitForGame` and `fail` ask.
    virtual void attempt() = 0;

    const Origin &origin() const { return m_origin; }
    void setConnected(bool isLeftOver = false);
    void tryIn(double seconds);
    /// Both try again, after a wait that grows.
    void waitForGame(const QString &reason = {});
    void fail(const QString &fault);
    /// A frame or a datagram may hold several values.
    void giveEachValue(const QByteArray &bytes);
    static QString tooLargeText();

private:
    void setStatus(const Status &status);
    void backOff();

    const Origin m_origin;
    Status m_status;
    QTimer m_timer{this};
    int m_failures = 0;
};

std::unique_ptr<OriginReader> makePollReader(const Origin &origin);
std::unique_ptr<OriginReader> makeWebSocketReader(const Origin &origin);
std::unique_ptr<OriginReader> makeTcpReader(const Origin &origin);
std::unique_ptr<OriginReader> makeUdpReader(const Origin &origin);
std::unique_ptr<OriginReader> makeFileReader(const Origin &origin);
std::unique_ptr<OriginReader> makeLogReader(const Origin &origin);

} // namespace hud
