#include "senderproblems.h"

#include "hud/text.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

constexpr hud::Moment Period = 10s;
constexpr int MostPerPeriod = 20;

} // namespace

SenderProblems::SenderProblems(hud::LiveState &liveState, QObject *parent)
    : QObject(parent)
    , m_liveState(liveState)
{
    connect(&liveState, &hud::LiveState::committed, this, &SenderProblems::see);
    connect(&liveState, &hud::LiveState::warned, this,
            [this](const QString &source, const hud::Complaint &why) {
                if (hasRoom())
                    Q_EMIT warned(
                        source, tr("Warning for a message from %1: %2")
                                    .arg(hud::oneLine(source.left(80)), hud::oneLine(why.text())));
            });
}

void SenderProblems::see(const hud::Entry &entry)
{
    const hud::Refusal *refusal = entry.refusal();
    if (!refusal)
        return;
    static const QRegularExpression position(uR"(\[\d+\])"_s);
    const QString mistake = entry.source + u'\n' + QString(refusal->why.path).remove(position);
    // It is told again only after it has stopped for a while.
    if (const auto last = m_lastRefused.find(mistake);
        last != m_lastRefused.end() && entry.at - *last < 3s) {
        *last = entry.at;
    } else if (hasRoom()) {
        m_lastRefused.removeIf([&](const auto &it) { return entry.at - it.value() > Period; });
        m_lastRefused.insert(mistake, entry.at);
        Q_EMIT refused(entry.source, tr("Refused a message from %1: %2")
                                         .arg(hud::oneLine(entry.source.left(80)),
                                              hud::oneLine(refusal->why.text())));
    }
}

bool SenderProblems::hasRoom()
{
    if (m_liveState.now() - m_periodBegan > Period) {
        m_periodBegan = m_liveState.now();
        m_toldInPeriod = 0;
    }
    if (m_toldInPeriod == MostPerPeriod)
        return false;
    ++m_toldInPeriod;
    return true;
}
