#pragma once

#include "protocol/lines.h"
#include "protocol/warnings.h"

#include <QMap>
#include <QObject>
#include <QSet>
#include <QTimer>

#include <functional>

namespace hud {

/// Where messages come from: a WebSocket, a request, an adapter.
struct Sender
{
    qint64 connection = 0; ///< From `LiveState::openConnection`, or 0 for what is no connection.
    QString source = DefaultSource;
    bool wantsWarnings = false; ///< Released senders take every reply on a WebSocket for an error.
    bool isReplay = false; ///< It plays a file or the demo, which must set off nothing outside.
};

/// What a sender is told about one frame or request.
struct Receipt
{
    struct Remark
    {
        qsizetype index = 0;
        Complaint why;
    };

    qsizetype accepted = 0;
    qsizetype pings = 0;
    QList<Remark> errors;
    QList<Remark> warnings;
};

/// A frame or a request that is being taken in.
struct LongPush
{
    JsonSplitter rest;
    qsizetype index = 0; ///< Of its next message.
    Receipt receipt;
};

/// The live state. Everything that changes it comes through here, and leaves as an entry.
class LiveState : public QObject
{
    Q_OBJECT

public:
    explicit LiveState(std::function<Moment()> clock, QObject *parent = nullptr);

    const State &state() const { return m_state; }
    Moment now() const { return m_clock(); }
    /// The sources whose last message came from a replay.
    const QSet<QString> &replayed() const { return m_replayed; }

    /// Text that is blanked out of whatever is pushed, so that it is never recorded or relayed.
    void keepSecret(const QByteArray &secret);
    /// From now on, an entry says when this thread has stood still, so that no game is blamed for
    /// it.
    void watchForSuspension();
    /// While the disk is behind, sockets and requests hold back what senders send.
    bool areSendersHeld() const { return m_areSendersHeld; }
    void holdSenders(bool holds);
    /// All that has been pushed so far.
    qint64 receivedBytes() const { return m_receivedBytes; }

    Sender openConnection();
    void closeConnection(const Sender &sender);

    /// A message, an array of them, or JSON Lines, all taken as of one moment.
    Receipt push(Sender &sender, QByteArray text);
    /// The same in turns, each of a few milliseconds and as of its own moment.
    LongPush begin(QByteArray text) const;
    /// Returns whether that was the last.
    bool takeTurn(Sender &sender, LongPush &push);
    /// Notes what never became a message. Its text is left out, as it may hold chat.
    Receipt refuse(const QString &source, const Complaint &why);

    void forget(const QString &source);
    void act(const LocalAction &action);
    /// The user's mark, at an earlier moment or else now.
    void mark(const QString &text, std::optional<Moment> moment);

Q_SIGNALS:
    /// Emitted for every entry, in order, once it has been applied.
    void committed(const hud::Entry &entry, const QList<hud::Event> &events);
    void warned(const QString &source, const hud::Complaint &why);
    void sendersHeldChanged();

private:
    QByteArray withoutSecrets(QByteArray text) const;
    /// The moment for the next entries.
    Moment stamp();
    /// Checks and commits the message at `index` of a push.
    void take(Entry &entry, Moment at, qsizetype index, Sender &sender, Receipt &receipt);
    void makeRoom(Entry &entry);
    void commit(const Entry &entry);

    bool isConnected(const QString &source) const;

    std::function<Moment()> m_clock;
    State m_state;
    QSet<QString> m_replayed;
    QList<QByteArray> m_secrets;
    Warnings m_warnings;
    bool m_areSendersHeld = false;
    qint64 m_receivedBytes = 0;
    std::optional<Moment> m_awakeAt;
    QTimer m_pulse{this};
    qint64 m_lastConnection = 0;
    QMap<QString, QSet<qint64>> m_connectionsOfSource;
};

} // namespace hud
