#include "findmodel.h"

#include "hud/display.h"
#include "hud/text.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

constexpr qsizetype MostHits = 100000;
constexpr qsizetype MostListedHits = 1000;

} // namespace

FindModel::FindModel(PlaybackControls &controls, HudModel &hudModel, QObject *parent)
    : KeyedListModel({"timeText", "name", "lengthText"}, parent)
    , m_controls(controls)
    , m_hudModel(hudModel)
{
    connect(&m_worker, &hud::Worker::progressed, this, &FindModel::takeOutcome);
    connect(&controls, &PlaybackControls::opened, this, [this] { run({}); });
    connect(&controls, &PlaybackControls::replaced, this, [this] { run(m_running); });
    connect(&controls, &PlaybackControls::scaleChanged, this, &FindModel::show);
    connect(&controls, &PlaybackControls::grew, this, [this] {
        if (m_awaitsIndex && !m_controls.isIndexing())
            run(m_running);
    });
}

QString FindModel::statusText() const
{
    if (!isSound())
        return {};
    const QString count = QLocale().toString(m_outcome.hits.size());
    if (m_isBusy)
        return tr("Hits so far: %1, at %2").arg(count, display::percent(m_outcome.progress));
    if (m_awaitsIndex || m_outcome.progress < 1)
        return tr("Hits in the part that was searched: %1").arg(count);
    return m_outcome.hits.isEmpty() ? tr("It never holds.") : tr("Hits: %1").arg(count);
}

void FindModel::start()
{
    const std::optional<hud::ActorKey> focus = m_hudModel.view().focus;
    if (m_isAboutAnyone || m_expression.trimmed().isEmpty())
        return run(m_expression.trimmed());
    run(u"actor == %1 and (%2)"_s.arg(hud::luaString(focus.value_or(hud::ActorKey()).actor, u'\''),
                                      m_expression));
}

void FindModel::cancel()
{
    m_worker.stop();
    takeOutcome();
    m_isBusy = m_awaitsIndex = false;
    Q_EMIT statusChanged();
}

void FindModel::goTo(int hit)
{
    if (hit < 0 || hit >= m_outcome.hits.size())
        return;
    m_currentRow = hit;
    m_controls.show(m_outcome.hits.at(hit).row, m_outcome.hits.at(hit).subject);
    Q_EMIT statusChanged();
}

/// It wraps. Several hits may begin with one message.
void FindModel::jumpToHit(int direction)
{
    const QList<hud::Hit> &hits = m_outcome.hits;
    if (hits.isEmpty())
        return;
    const qint64 cursor = m_controls.playback().row();
    const auto after = std::ranges::partition_point(
        hits, [&](const hud::Hit &it) { return it.row < cursor + (direction > 0 ? 1 : 0); });
    const qsizetype next = m_currentRow >= 0 && hits.at(m_currentRow).row == cursor
                               ? m_currentRow + direction
                               : after - hits.begin() - (direction > 0 ? 0 : 1);
    goTo(int((next + hits.size()) % hits.size()));
}

void FindModel::keepAsCheck()
{
    if (isSound())
        Q_EMIT checkWanted(u"hud.never(%1)\n"_s.arg(hud::luaString(m_running, u'\'')).toUtf8());
}

void FindModel::run(const QString &expression)
{
    m_worker.stop();
    m_running = expression;
    m_latest = m_outcome = {};
    m_currentRow = -1;
    m_isBusy = !m_running.isEmpty();
    m_awaitsIndex = m_isBusy && m_controls.isIndexing();
    show();
    if (m_isBusy)
        m_worker.start(
            [this, timeline = m_controls.timeline(), text = m_running] { search(timeline, text); });
}

void FindModel::search(const std::shared_ptr<const hud::Timeline> &timeline,
                       const QString &expression)
{
    const auto publish = [this](const Outcome &outcome) {
        const QMutexLocker lock(&m_mutex);
        m_latest = outcome;
        m_worker.announce();
    };
    const QString mistake = hud::failureOf([&] {
        hud::IndexSearch search(timeline, expression);
        for (QDeadlineTimer next(0);
             search.searchSome() && search.hits().size() < MostHits && !m_worker.isStopping();) {
            if (next.hasExpired()) {
                publish({search.hits(), search.progress()});
                next.setRemainingTime(100ms);
            }
        }
        QStringList doubts;
        bool isMistaken = false;
        for (const hud::Finder::Doubt &doubt : search.doubts()) {
            doubts.append(doubt.text);
            isMistaken = isMistaken || doubt.isMistake(!search.hits().isEmpty());
        }
        if (timeline->withSeries(
                [](const auto &it) { return it.isOverfull() || it.hasLostTexts(); }))
            doubts.append(tr("the index lacks some values, so hits may be missing; hudscope find "
                             "reads them all"));
        publish({isMistaken ? QList<hud::Hit>() : search.hits(), search.progress(),
                 doubts.join(u'\n'), isMistaken, true});
    });
    if (!mistake.isEmpty())
        publish({{}, 0, mistake, true, true});
}

void FindModel::takeOutcome()
{
    {
        const QMutexLocker lock(&m_mutex);
        m_outcome = m_latest;
    }
    m_isBusy = m_isBusy && !m_outcome.isOver;
    if (m_currentRow >= m_outcome.hits.size())
        m_currentRow = -1;
    show();
}

void FindModel::show()
{
    QList<hud::Gap> stretches;
    QList<Row> rows;
    for (const hud::Hit &hit : std::as_const(m_outcome.hits)) {
        const hud::Moment until = std::min(hit.until, m_controls.extent().end);
        stretches.append({hit.at, until});
        if (rows.size() == MostListedHits)
            continue;
        const double seconds = std::round(hud::toSeconds(until - hit.at) * 1000) / 1000;
        rows.append(
            {QString::number(rows.size()),
             {m_controls.scale().textAt(hit.at),
              hud::oneLine(m_controls.timeline()->nameOf(hit.subject, hit.row)),
              hit.until == hud::LatestMoment ? QString()
                                             : tr("for %1 s").arg(display::number(seconds))}});
    }
    setRows(rows);
    m_controls.setHits(stretches);
    Q_EMIT statusChanged();
}
