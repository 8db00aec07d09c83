#include "logmodel.h"

#include "hud/text.h"
#include "models/notifier.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace {

constexpr qsizetype CacheBytes = qsizetype(8) << 20;
/// Rows read along with a wanted one, so that scrolling up does not go back to a keyframe each
/// time.
constexpr qint64 RowsReadBehind = 64;

QString typeOf(const hud::Entry &entry)
{
    static const QStringList messageTypes{u"update"_s, u"hello"_s,  u"roster"_s,   u"mark"_s,
                                          u"ping"_s,   u"reset"_s,  u"snapshot"_s, u"match"_s,
                                          u"event"_s,  u"unknown"_s};
    static const QStringList entryTypes{{},          u"refused"_s, u"closed"_s,
                                        u"header"_s, u"local"_s,   u"suspended"_s};
    static_assert(std::variant_size_v<decltype(hud::Message::body)> == 10
                      && std::variant_size_v<decltype(hud::Entry::what)> == 6,
                  "Each alternative needs its name above");
    return entry.message() ? messageTypes.at(qsizetype(entry.message()->body.index()))
                           : entryTypes.at(qsizetype(entry.what.index()));
}

/// Without the long tail of digits that a game's floats have.
QString briefValue(const hud::Value &value)
{
    const auto *number = std::get_if<double>(&value);
    return number && std::abs(*number) < 1e5 ? QString::number(*number, 'g', 6)
                                             : hud::shownText(value);
}

/// Such as "Ilse: damage 6 by Spider (Bite)".
QString eventSummary(const hud::GameEvent &event, const hud::Source *source)
{
    const auto nameOf = [source](const QString &id) {
        return source ? hud::nameIn(*source, id) : id;
    };
    QStringList words;
    if (!event.actor.isEmpty())
        words << nameOf(event.actor) + u':';
    words << event.kind;
    if (event.amount)
        words << briefValue(*event.amount);
    if (!event.by.isEmpty())
        words << LogModel::tr("by %1").arg(nameOf(event.by));
    if (!event.ability.isEmpty())
        words << u'(' + event.ability + u')';
    if (!event.text.isEmpty())
        words << u'“' + event.text + u'”';
    return words.join(u' ');
}

QString summaryOf(const hud::Entry &entry, const QList<hud::ValueChange> &changes,
                  const hud::State &state)
{
    if (const auto *event = entry.body<hud::GameEvent>())
        return eventSummary(*event, hud::findById(state.sources, entry.source));
    if (entry.refusal())
        return entry.refusal()->why.text();
    if (entry.mark())
        return entry.mark()->text;
    if (std::holds_alternative<hud::LocalAction>(entry.what))
        return QString::fromUtf8(entry.json);
    constexpr qsizetype MostParts = 8;
    const bool hasMainValue = std::any_of(changes.begin(), changes.end(), [](const auto &change) {
        return change.key.field.isEmpty();
    });
    QStringList parts;
    for (const hud::ValueChange &change : changes) {
        if (parts.size() < MostParts && (change.key.field.isEmpty() || !hasMainValue))
            parts << u"%1 %2 → %3"_s.arg(change.key.label(), briefValue(change.before),
                                         briefValue(change.after));
    }
    return parts.join(u",  "_s);
}

} // namespace

LogModel::LogModel(PlaybackControls &controls, QObject *parent)
    : KeyedListModel({"journalRow", "timeText", "lineText", "subject", "type", "summary", "refused",
                      "current", "future"},
                     parent)
    , m_controls(controls)
    , m_cache(CacheBytes)
{
    const auto startAfresh = [this] {
        m_reader.reset();
        retranslate();
        restart();
    };
    connect(&controls, &PlaybackControls::opened, this, startAfresh);
    connect(&controls, &PlaybackControls::replaced, this, startAfresh);
    connect(&controls, &PlaybackControls::scaleChanged, this, &LogModel::retranslate);
}

void LogModel::retranslate()
{
    m_cache.clear();
    showCurrent(-1);
}

void LogModel::setFilter(const QString &filter)
{
    if (std::exchange(m_filter, filter) == filter)
        return;
    restart();
    Q_EMIT filterChanged();
}

void LogModel::setPageSize(int rows)
{
    {
        const Notifier notifier(this);
        m_pageSize = std::max(0, rows);
    }
    showPage();
}

QString LogModel::countText() const
{
    const hud::Extent &extent = m_controls.extent();
    const QString all = QLocale().toString(extent.endRow - extent.firstRow);
    if (!m_search)
        return all;
    const bool isSearching = m_search->searchedUpTo() < extent.endRow && !m_controls.isLive();
    return (isSearching ? tr("%1 so far of %2") : tr("%1 of %2"))
        .arg(QLocale().toString(m_total), all);
}

QString LogModel::currentJson() const
{
    constexpr qsizetype Longest = 8000;
    const QString text = QString::fromUtf8(m_current.json.left(Longest));
    return m_current.json.size() > Longest ? text + u'…' : text;
}

void LogModel::scrollTo(double first)
{
    m_keepsCursorInView = false;
    m_first = m_dropped + std::llround(first);
    showPage();
    Q_EMIT pageChanged();
}

void LogModel::moveCursor(int rows)
{
    const qint64 row = m_controls.playback().row();
    const qint64 match = (rows > 0 ? countBefore(row + 1) - 1 : countBefore(row)) + rows;
    if (m_total > 0)
        m_controls.seekRow(rowOf(std::clamp(match, m_dropped, m_dropped + m_total - 1)));
}

void LogModel::refresh()
{
    if (const qint64 row = m_controls.playback().row(); row != m_current.row) {
        showCurrent(row);
        // While it plays, a reader who has scrolled away is left there.
        m_keepsCursorInView = m_keepsCursorInView || !m_controls.isPlaying();
    }
    showPage();
}

LogModel::Line LogModel::describe(const hud::Row &row, const hud::State &state) const
{
    const hud::Entry &entry = row.entry;
    const auto *update = entry.body<hud::Update>();
    const auto *event = entry.body<hud::GameEvent>();
    const QString actor = update  ? update->actor.value_or(QString())
                          : event ? event->actor
                                  : QString();
    const hud::Source *source = hud::findById(state.sources, entry.source);
    const QString name = source ? hud::nameIn(*source, actor) : actor;
    // A name says enough, unless there are several games.
    QStringList subject{name != actor && state.sources.size() == 1 ? QString() : entry.source,
                        name};
    subject.removeAll(QString());
    const QString time = m_controls.scale().textAt(entry.at);
    Line line{row.index, {}, {}, entry.json, {}, hud::valueChanges(row.deltas), entry.at};
    line.title = tr("Line %1 at %2").arg(QLocale().toString(row.line), time);
    if (const hud::Refusal *refusal = entry.refusal()) {
        line.problem = refusal->why.text();
        if (refusal->cause == hud::Refusal::Recorded && !refusal->text.isEmpty())
            line.json = refusal->text.toUtf8();
    }
    constexpr qsizetype LongestSummary = 400;
    line.summary = hud::oneLine(summaryOf(entry, line.changes, state).left(LongestSummary));
    line.columns = {
        row.index,     time,         QString::number(row.line), hud::oneLine(subject.join(u'/')),
        typeOf(entry), line.summary, entry.refusal() != nullptr};
    return line;
}

/// Those since the value last changed, but from no longer ago than a second.
QString LogModel::eventsBehind(const Line &line)
{
    constexpr hud::Moment Burst = std::chrono::milliseconds(20);
    constexpr qsizetype MostEvents = 12;
    if (line.changes.isEmpty())
        return {};
    const hud::ValueKey &changed = line.changes.constFirst().key;
    QList<qint64> rows = m_controls.timeline()->withSeries([&](const hud::SeriesStore &series) {
        const std::optional<hud::Sample> before = series.lastUpTo(changed, line.row - 1);
        const hud::Moment from =
            std::clamp(before ? before->at + Burst : hud::Moment::min(),
                       line.at - std::chrono::seconds(1), line.at - hud::Moment(1));
        QList<qint64> found;
        for (const hud::ValueKey &key : series.mainKeysOf({changed.source, changed.actor})) {
            auto event = key.section == hud::Section::Events ? series.lastUpTo(key, line.at + Burst)
                                                             : std::nullopt;
            for (int i = 0; event && event->at > from && i < MostEvents; ++i) {
                found.append(event->row);
                event = series.lastUpTo(key, event->row - 1);
            }
        }
        return found;
    });
    std::ranges::sort(rows, {}, [&](qint64 row) { return std::abs(row - line.row); });
    rows = rows.mid(0, MostEvents);
    std::ranges::sort(rows);
    QStringList texts;
    for (const qint64 row : std::as_const(rows))
        texts.append(lineAt(row).summary);
    return texts.join(u'\n');
}

LogModel::Line LogModel::lineAt(qint64 row)
{
    if (const Line *cached = m_cache.object(row))
        return *cached;
    const auto timeline = m_controls.timeline();
    if (!m_reader || m_reader->bookmark().row > row
        || m_reader->bookmark().row < timeline->keyframeRowBefore(row))
        m_reader = timeline->readerBefore(row);

    Line line;
    line.row = row;
    const qint64 firstKept = m_search ? row : row - RowsReadBehind;
    while (m_reader->bookmark().row <= row) {
        const bool keeps = m_reader->bookmark().row >= firstKept;
        const auto read =
            m_reader->step(keeps ? hud::Reader::WithDeltas : hud::Reader::WithoutDeltas);
        if (!read)
            return {row, {}, {}, {}, {}, {}};
        if (keeps) {
            line = describe(*read, m_reader->state());
            m_cache.insert(line.row, new Line(line),
                           1000 + line.json.size() + 200 * line.changes.size());
        }
    }
    return line;
}

qint64 LogModel::countBefore(qint64 row) const
{
    return m_search ? m_search->countBefore(row) : row;
}

qint64 LogModel::rowOf(qint64 match) const
{
    return m_search ? m_search->rowOf(match) : match;
}

void LogModel::restart()
{
    m_search.reset();
    if (const hud::LogFilter filter(m_filter); !filter.isEmpty()) {
        m_search = std::make_unique<hud::LogSearch>(m_controls.timeline(), filter);
        connect(m_search.get(), &hud::LogSearch::grew, this, &LogModel::showPage);
    }
    m_keepsCursorInView = true;
    m_first = 0;
    showPage();
    Q_EMIT pageChanged();
}

void LogModel::showCurrent(qint64 row)
{
    constexpr qsizetype MostChanges = 500;
    m_current = row < 0 ? Line() : lineAt(row);
    m_currentEvents = row < 0 || m_controls.isPlaying() ? QString() : eventsBehind(m_current);
    const bool namesActors = std::any_of(
        m_current.changes.cbegin(), m_current.changes.cend(), [this](const auto &change) {
            return change.key.actor != m_current.changes.constFirst().key.actor;
        });
    QList<Row> rows;
    for (const hud::ValueChange &change : m_current.changes.mid(0, MostChanges)) {
        const QString label =
            (namesActors ? m_controls.timeline()->nameOf({change.key.source, change.key.actor}, row)
                               + u' ' + change.key.label()
                         : change.key.label());
        rows.append(
            {QString::number(rows.size()),
             {hud::oneLine(label), hud::shownText(change.before), hud::shownText(change.after)}});
    }
    m_changes.setRows(rows);
    Q_EMIT currentChanged();
}

void LogModel::showPage()
{
    const qint64 cursor = m_controls.playback().row();
    const hud::Extent extent = m_controls.timeline()->extent();
    const auto before = std::tuple(m_total, m_first - m_dropped);
    m_dropped = countBefore(extent.firstRow);
    m_total = countBefore(std::max(extent.endRow, cursor + 1)) - m_dropped;
    if (m_keepsCursorInView && m_pageSize > 0) {
        // A little of what comes next stays in sight.
        const qint64 match = countBefore(cursor + 1) - 1;
        const qint64 margin = m_pageSize / 4;
        m_first = std::clamp(m_first, match - (m_pageSize - 1 - margin), match - margin);
    }
    const qint64 lastFirst = m_dropped + std::max<qint64>(0, m_total - m_pageSize);
    m_first = std::clamp(m_first, m_dropped, lastFirst);
    m_keepsCursorInView = m_keepsCursorInView || (m_controls.isFollowing() && m_first == lastFirst);

    // Keyed by their place on the page, so that scrolling reuses the delegates.
    QList<Row> rows;
    for (qint64 match = m_first; match < std::min(m_first + m_pageSize, m_dropped + m_total);
         ++match) {
        const Line line = lineAt(rowOf(match));
        if (!line.columns.isEmpty())
            rows.append({QString::number(rows.size()),
                         line.columns + QVariantList{line.row == cursor, line.row > cursor}});
    }
    setRows(rows);
    if (before != std::tuple(m_total, m_first - m_dropped) || m_search)
        Q_EMIT pageChanged();
}
