#include "sendernotices.h"

using namespace std::chrono_literals;

namespace {

constexpr QLatin1StringView RefusalTopic("refusal");
constexpr QLatin1StringView WarningTopic("warning");

} // namespace

SenderNotices::SenderNotices(const IntakeThread &live, Notices &notices, QObject *parent)
    : QObject(parent)
    , m_live(live)
    , m_notices(notices)
{
    connect(&live, &IntakeThread::refused, this,
            [this](const QString &source, const QString &text) {
                m_refusedSource = source;
                m_refusedAt = m_live.now();
                m_notices.showProblem(RefusalTopic, text);
            });
    connect(&live, &IntakeThread::warned, this, [this](const QString &, const QString &text) {
        m_showsWarning = true;
        m_notices.showProblem(WarningTopic, text);
    });
    connect(&live, &IntakeThread::advanced, this, &SenderNotices::dropWhatIsOver);
}

/// While nothing shows, either notice may be the reason why, and so stays.
void SenderNotices::dropWhatIsOver()
{
    if (!m_refusedSource && !m_showsWarning)
        return;
    const QList<hud::Source> sources = m_live.state().sources;
    if (std::all_of(sources.begin(), sources.end(),
                    [](const hud::Source &it) { return it.actors.isEmpty(); }))
        return;
    if (std::exchange(m_showsWarning, false))
        m_notices.dismissAfter(WarningTopic, 20s);
    const hud::Source *source = hud::findById(sources, m_refusedSource.value_or(QString()));
    if (m_refusedSource && m_live.now() - m_refusedAt > 1s
        && !(source && source->refusingUntil() > m_live.now())) {
        m_refusedSource.reset();
        m_notices.dismissAfter(RefusalTopic, 10s);
    }
}
