#include "reader.h"

#include "net/dialer.h"
#include "protocol/jsonsplitter.h"

namespace hud {

std::unique_ptr<OriginReader> OriginReader::make(const Origin &origin)
{
    constexpr std::array Makers{makePollReader, makeWebSocketReader, makeTcpReader,
                                makeUdpReader,  makeFileReader,      makeLogReader};
    return Makers.at(origin.kind)(origin);
}

OriginReader::OriginReader(Origin origin)
    : m_origin(std::move(origin))
    , m_status{false, tr("Waiting for the game at %1").arg(m_origin.place())}
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] { attempt(); });
    m_timer.start(0ms);
}

void OriginReader::setConnected(bool isLeftOver)
{
    m_failures = 0;
    setStatus({.isConnected = true, .isLeftOver = isLeftOver});
}

void OriginReader::tryIn(double seconds)
{
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(toMoment(seconds)));
}

void OriginReader::waitForGame(const QString &reason)
{
    setStatus({false, reason.isEmpty()
                          ? tr("Waiting for the game at %1").arg(m_origin.place())
                          : tr("Waiting for the game at %1: %2").arg(m_origin.place(), reason)});
    backOff();
}

void OriginReader::fail(const QString &fault)
{
    setStatus({false, u"%1: %2"_s.arg(m_origin.place(), fault), true});
    backOff();
}

void OriginReader::giveEachValue(const QByteArray &bytes)
{
    if (m_origin.isBinary) {
        Q_EMIT got(bytes);
        return;
    }
    JsonSplitter splitter(bytes, {.keepsArrays = true});
    while (const std::optional<Piece> piece = splitter.next())
        Q_EMIT got(piece->bytes);
}

QString OriginReader::tooLargeText()
{
    return tr("a piece of its data is over the limit of %1 MiB").arg(limits::MessageBytes >> 20);
}

void OriginReader::setStatus(const Status &status)
{
    if (std::exchange(m_status, status) != status)
        Q_EMIT statusChanged();
}

void OriginReader::backOff()
{
    m_timer.start(Dialer::backoff(m_failures));
    m_failures = std::min(m_failures + 1, 100);
}

} // namespace hud
