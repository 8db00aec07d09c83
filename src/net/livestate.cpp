#include "livestate.h"

#include "hud/text.h"
#include "protocol/apply.h"

namespace hud {
namespace {

/// Beyond this, the refusals of one frame are neither reported nor recorded, so that a megabyte of
/// noise does not turn into a hundred.
constexpr qsizetype MostErrorsPerPush = 1000;

constexpr std::chrono::milliseconds PulseInterval = 125ms;

/// By way of memchr, which makes it ten times as fast as Qt's search on a short text.
bool holds(const QByteArray &text, const QByteArray &part)
{
    return std::string_view(text.data(), size_t(text.size()))
               .find(part.data(), 0, size_t(part.size()))
           != std::string_view::npos;
}

} // namespace

LiveState::LiveState(std::function<Moment()> clock, QObject *parent)
    : QObject(parent)
    , m_clock(std::move(clock))
{
}

void LiveState::keepSecret(const QByteArray &secret)
{
    if (!secret.isEmpty() && !m_secrets.contains(secret))
        m_secrets.append(secret);
}

void LiveState::watchForSuspension()
{
    m_awakeAt = now();
    m_pulse.setInterval(PulseInterval);
    connect(&m_pulse, &QTimer::timeout, this, [this] {
        if (m_areSendersHeld)
            return; // That counts as standing still, so that no game is blamed for its silence.
        stamp();
        if (m_state.sources.isEmpty())
            m_pulse.stop();
    });
}

void LiveState::holdSenders(bool holds)
{
    if (std::exchange(m_areSendersHeld, holds) != holds)
        Q_EMIT sendersHeldChanged();
}

Sender LiveState::openConnection()
{
    return {++m_lastConnection};
}

void LiveState::closeConnection(const Sender &sender)
{
    const Moment at = stamp();
    for (const QString &source : m_connectionsOfSource.keys()) {
        if (!m_connectionsOfSource[source].remove(sender.connection))
            continue;
        const bool wasLast = !isConnected(source);
        if (wasLast)
            m_connectionsOfSource.remove(source);
        commit({at, source, sender.connection, Disconnection{wasLast}, {}});
    }
}

QByteArray LiveState::withoutSecrets(QByteArray text) const
{
    text = asUtf8(text);
    for (const QByteArray &secret : m_secrets) {
        if (holds(text, secret))
            text.replace(secret, "[token]");
    }
    return text;
}

Receipt LiveState::push(Sender &sender, QByteArray text)
{
    m_receivedBytes += text.size();
    text = withoutSecrets(std::move(text));
    Receipt receipt;
    const Moment at = stamp();
    if (const std::optional<Piece> piece = asLonePiece(text)) {
        Entry entry = readPushed(*piece, sender.source);
        if (!entry.refusal() || entry.refusal()->cause != Refusal::Damaged) {
            take(entry, at, 0, sender, receipt);
            return receipt;
        }
    }
    JsonSplitter splitter(std::move(text));
    for (qsizetype index = 0; const std::optional<Piece> piece = splitter.next(); ++index) {
        Entry entry = readPushed(*piece, sender.source);
        take(entry, at, index, sender, receipt);
    }
    return receipt;
}

LongPush LiveState::begin(QByteArray text) const
{
    return {JsonSplitter(withoutSecrets(std::move(text)))};
}

bool LiveState::takeTurn(Sender &sender, LongPush &push)
{
    constexpr Moment TurnLength = 4ms;
    const Moment at = stamp();
    const qint64 offset = push.rest.position().offset;
    std::optional<Piece> piece;
    do {
        if ((piece = push.rest.next())) {
            Entry entry = readPushed(*piece, sender.source);
            take(entry, at, push.index++, sender, push.receipt);
        }
    } while (piece && (push.index <= limits::MessagesTogether || now() - at < TurnLength));
    m_receivedBytes += push.rest.position().offset - offset;
    return !piece;
}

void LiveState::take(Entry &entry, Moment at, qsizetype index, Sender &sender, Receipt &receipt)
{
    entry.at = at;
    entry.connection = sender.connection;
    vetEntry(m_state, entry);
    makeRoom(entry);
    if (const Refusal *refusal = entry.refusal()) {
        if (receipt.errors.size() == MostErrorsPerPush)
            return;
        receipt.errors.append({index, refusal->why});
    } else {
        ++receipt.accepted;
        receipt.pings += entry.body<Ping>() ? 1 : 0;
        if (sender.isReplay && createsSource(*entry.message()))
            m_replayed.insert(entry.source);
        else if (!sender.isReplay && !m_replayed.isEmpty())
            m_replayed.remove(entry.source);
    }
    commit(entry);

    if (const auto *hello = entry.body<Hello>(); hello && hello->wantsWarnings)
        sender.wantsWarnings = true;
    const QList<Warning> warnings = m_warnings.see(entry, m_state);
    for (const Warning &warning : warnings) {
        if (receipt.warnings.size() == MostErrorsPerPush)
            break;
        receipt.warnings.append({index, warning.why});
        Q_EMIT warned(entry.source, warning.why);
    }
}

Receipt LiveState::refuse(const QString &source, const Complaint &why)
{
    commit({stamp(), source, 0, Refusal{Refusal::Invalid, why, {}}, {}});
    return {0, 0, {{0, why}}};
}

void LiveState::forget(const QString &source)
{
    // Its sockets are still open, and their closing matters if it is brought back.
    const QSet<qint64> connections = m_connectionsOfSource.value(source);
    commit(resetEntry(source, stamp(), u"forgotten by the user"_s));
    if (!connections.isEmpty())
        m_connectionsOfSource.insert(source, connections);
}

void LiveState::act(const LocalAction &action)
{
    commit({stamp(), {}, 0, action, {}});
}

void LiveState::mark(const QString &text, std::optional<Moment> moment)
{
    const Moment at = stamp();
    commit({at, {}, 0, LocalAction(Mark{text, at - moment.value_or(at)}), {}});
}

Moment LiveState::stamp()
{
    const Moment at = now();
    if (!m_awakeAt)
        return at;
    const Moment since = std::exchange(*m_awakeAt, at);
    const auto wentStaleMeanwhile = [&](const Source &it) {
        return !it.isStale(since) && it.isStale(at);
    };
    if (!m_pulse.isActive())
        m_pulse.start();
    else if (at - since > 2s
             || (at - since > 2 * PulseInterval
                 && std::any_of(m_state.sources.cbegin(), m_state.sources.cend(),
                                wentStaleMeanwhile)))
        commit({since, {}, 0, Suspension{at - since}, {}});
    return at;
}

void LiveState::makeRoom(Entry &entry)
{
    if (m_state.sources.size() < limits::Sources || !entry.message()
        || !createsSource(*entry.message()) || findById(m_state.sources, entry.source))
        return;
    const Source *idle =
        sourceToEvict(m_state, [this](const Source &source) { return !isConnected(source.id); });
    if (idle) {
        commit(resetEntry(idle->id, entry.at, u"made room for another source"_s));
        return;
    }
    entry.refuse(Refusal::Invalid,
                 {u"source"_s, u"the limit of %1 sources is reached, and all are connected"_s.arg(
                                   limits::Sources)});
}

void LiveState::commit(const Entry &entry)
{
    const QList<Event> events = applyForEvents(m_state, entry);
    if (entry.body<Reset>()) {
        m_connectionsOfSource.remove(entry.source);
        m_replayed.remove(entry.source);
    } else if (entry.message() && entry.connection != 0
               && findById(m_state.sources, entry.source)) {
        m_connectionsOfSource[entry.source].insert(entry.connection);
    }
    Q_EMIT committed(entry, events);
}

bool LiveState::isConnected(const QString &source) const
{
    return !m_connectionsOfSource.value(source).isEmpty();
}

} // namespace hud
