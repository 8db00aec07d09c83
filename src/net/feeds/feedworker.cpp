#include "feedworker.h"

#include <QJsonDocument>

namespace hud {
namespace {

/// A fault that comes with every other piece of data would otherwise be told again each time.
constexpr auto ShortestFault = 5s;

constexpr qsizetype MostUnsentBytes = qsizetype(64) * 1024;

constexpr qsizetype FreeMessagesPerRead = 64;
constexpr double FurtherMessagesPerSecond = 2000;
constexpr double MostExcess = 20'000;
constexpr qsizetype BytesPerMessage = 1024;

} // namespace

FeedWorker::FeedWorker(Feed feed)
    : m_feed(std::move(feed))
    , m_script(m_feed.file)
{
}

void FeedWorker::start()
{
    m_sinceSending.start();
    if (m_feed.isShipped())
        m_script.skipChecks();
    if (const QString problem = failureOf([this] { m_script.load(); }); !problem.isEmpty())
        return stop(problem);
    for (int input = 0; const Origin &origin : m_feed.origins) {
        OriginReader *reader = m_readers.emplace_back(OriginReader::make(origin)).get();
        connect(reader, &OriginReader::got, this,
                [this, input](const QByteArray &bytes, bool isOld) { read(input, bytes, isOld); });
        connect(reader, &OriginReader::caughtUp, this, [this] { pass(m_script.release()); });
        connect(reader, &OriginReader::skipped, this, &FeedWorker::noteFault);
        connect(reader, &OriginReader::statusChanged, this, &FeedWorker::report);
        ++input;
    }
    report();
}

void FeedWorker::cancel()
{
    m_script.progress().isCancelled = true;
    m_room.release(MostUnanswered);
}

void FeedWorker::read(int input, const QByteArray &bytes, bool isOld)
{
    if (m_isStopped)
        return;
    if (!hasOnlyLeftovers() && std::exchange(m_showsLeftovers, false))
        m_script.restart();
    const FeedOutput output = m_script.read(input, bytes, isOld);
    if (m_script.isStopped())
        return stop(output.problem);
    pass(output);
    if (!output.problem.isEmpty()) {
        noteFault(output.problem);
    } else if (!m_fault.isEmpty() && m_sinceFault.hasExpired(ShortestFault / 1ms)) {
        m_fault.clear();
        report();
    }
}

void FeedWorker::pass(const FeedOutput &output)
{
    if (!output.messages.isEmpty() && !m_isStopped) {
        const QByteArray text = QJsonDocument(output.messages).toJson(QJsonDocument::Compact);
        if (floods(output.messages.size(), text.size()))
            return stop(u"%1: %2"_s.arg(m_feed.file.name, SendsTooMuch));
        // What comes in one turn of the event loop crosses to the other thread together.
        if (m_unsent.isEmpty())
            QMetaObject::invokeMethod(this, &FeedWorker::flush, Qt::QueuedConnection);
        if ((m_unsent += text + '\n').size() > MostUnsentBytes)
            flush();
    }
    const bool isLeftOver = !output.messages.isEmpty() && hasOnlyLeftovers();
    m_showsLeftovers = m_showsLeftovers || isLeftOver;
    const bool fallsIdle = output.fallsIdle || isLeftOver;
    if (fallsIdle)
        leave();
    const bool isIdle = fallsIdle || (m_isIdle && output.messages.isEmpty());
    if (std::exchange(m_isIdle, isIdle) != isIdle)
        report();
}

bool FeedWorker::hasOnlyLeftovers() const
{
    return std::none_of(m_readers.begin(), m_readers.end(), [](const auto &reader) {
        return reader->status().isConnected && !reader->status().isLeftOver;
    });
}

void FeedWorker::flush()
{
    if (m_unsent.isEmpty() || m_script.progress().isCancelled)
        return;
    m_room.acquire();
    Q_EMIT heard(std::exchange(m_unsent, {}));
}

void FeedWorker::leave()
{
    flush();
    Q_EMIT left();
}

bool FeedWorker::floods(qsizetype messages, qsizetype bytes)
{
    const double madeUp = FurtherMessagesPerSecond * double(m_sinceSending.restart()) / 1000;
    const qsizetype beyond = std::max(messages, bytes / BytesPerMessage) - FreeMessagesPerRead;
    m_excess = std::max(0.0, m_excess - madeUp) + double(std::max<qsizetype>(0, beyond));
    return m_excess > MostExcess;
}

void FeedWorker::noteFault(const QString &text)
{
    m_sinceFault.start();
    if (!m_fault.isEmpty())
        return;
    m_fault = text;
    report();
}

void FeedWorker::stop(const QString &reason)
{
    m_isStopped = true;
    m_fault = reason;
    // Queued, since one of them is in the middle of a signal.
    QMetaObject::invokeMethod(
        this, [this] { m_readers.clear(); }, Qt::QueuedConnection);
    report();
}

void FeedWorker::report()
{
    Input::Status status{.name = m_feed.name, .feed = m_feed.id};
    QString fault = m_fault;
    for (const std::unique_ptr<OriginReader> &reader : m_readers) {
        const OriginReader::Status &it = reader->status();
        status.isConnected = !m_isStopped && (status.isConnected || it.isConnected);
        QString &text = it.isFault ? fault : status.remark;
        text = text.isEmpty() ? it.text : text;
    }
    if (!fault.isEmpty())
        status.problem = u"%1: %2"_s.arg(m_feed.name, fault);
    if (status.isConnected || m_isStopped)
        status.remark = m_isIdle && !m_isStopped ? tr("Nobody is playing just now.") : QString();
    if (m_status.isConnected && !status.isConnected) {
        m_script.restart();
        leave();
    }
    if (std::exchange(m_status, status) != status)
        Q_EMIT statusChanged(status);
}

} // namespace hud
