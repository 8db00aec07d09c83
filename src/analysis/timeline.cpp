#include "timeline.h"

namespace hud {
namespace {

constexpr qsizetype MostFindingsPerCheck = 2000;
constexpr qsizetype MostMarks = 20000;
constexpr qsizetype MostChapters = 20000;
constexpr qsizetype MostNames = 20000;
constexpr qint64 SpillFileBytes = qint64(64) << 20;

State restore(const QByteArray &lines, Moment at)
{
    State state;
    QString source;
    JsonSplitter splitter(lines);
    splitter.setMaxBytes(lines.size());
    while (const std::optional<Piece> piece = splitter.next()) {
        Entry entry = readFileLine(*piece, source).entry;
        entry.at = at;
        const auto *action = std::get_if<LocalAction>(&entry.what);
        if (const auto *effect = std::get_if<LocalEffect>(action)) {
            // Applying it would sweep away those that ran out, which playing has not done yet.
            state.local.effects.emplaceBack(*effect).appliedAt += at;
        } else {
            applyEntry(state, entry);
        }
    }
    return state;
}

} // namespace

Timeline::Timeline(std::shared_ptr<const Journal> journal, QList<ScriptFile> scripts)
    : m_journal(std::move(journal))
    , m_scripts(std::move(scripts))
    , m_spill(std::make_shared<SegmentedLog>(ScratchFolder::forWork(), u".index"_s))
    , m_origin(m_journal->origin())
    , m_series(m_spill)
{
    m_origin.bookmark.rerunScripts = namesOf(m_scripts);
    m_extent.firstRow = m_extent.endRow = m_origin.bookmark.row;
    // A file's times need not start at 0; the history's always go on from its origin.
    const bool isFile = m_origin.bookmark.position.isAtStart;
    m_extent.begin = m_extent.end =
        isFile ? Reader(m_journal).nextAt().value_or(Moment()) : m_origin.bookmark.at;
}

Extent Timeline::extent() const
{
    const QMutexLocker lock(&m_mutex);
    return m_extent;
}

Landmarks Timeline::landmarks() const
{
    const QMutexLocker lock(&m_mutex);
    return m_landmarks;
}

Bookmark Timeline::origin() const
{
    const QMutexLocker lock(&m_mutex);
    return m_origin.bookmark;
}

EffectUiTable Timeline::effectUiOf(const QString &source) const
{
    const QMutexLocker lock(&m_mutex);
    return m_effectUi.value(source);
}

Reader Timeline::readerBefore(qint64 row) const
{
    return readerAt([row](const Bookmark &bookmark) { return bookmark.row <= row; });
}

Reader Timeline::readerBefore(Moment moment) const
{
    return readerAt([moment](const Bookmark &bookmark) { return bookmark.at <= moment; });
}

qint64 Timeline::keyframeRowBefore(qint64 row) const
{
    const QMutexLocker lock(&m_mutex);
    const StoredKeyframe *stored = lastUsable([row](const Bookmark &it) { return it.row <= row; });
    return (stored ? stored->bookmark : m_origin.bookmark).row;
}

qint64 Timeline::keyframeRowBefore(Moment moment) const
{
    const QMutexLocker lock(&m_mutex);
    const StoredKeyframe *stored =
        lastUsable([moment](const Bookmark &it) { return it.at <= moment; });
    return (stored ? stored->bookmark : m_origin.bookmark).row;
}

QSet<QString> Timeline::actorsCalled(const QString &part) const
{
    const QMutexLocker lock(&m_mutex);
    QSet<QString> ids;
    for (const auto &[name, id] : m_names) {
        if (name.contains(part, Qt::CaseInsensitive))
            ids.insert(id);
    }
    return ids;
}

QString Timeline::nameOf(const ActorKey &actor, qint64 row) const
{
    const QMutexLocker lock(&m_mutex);
    for (const QString &fact : {u"name"_s, u"player"_s}) {
        const auto sample =
            m_series.lastUpTo({actor.source, actor.actor, Section::Actor, fact, {}}, row);
        if (const QString name = m_series.textOf(sample.value_or(Sample())); !name.isEmpty())
            return name;
    }
    return actor.actor;
}

Reader Timeline::readerAfter(qint64 row) const
{
    Reader reader = readerBefore(row + 1);
    while (reader.bookmark().row <= row && reader.step(Reader::WithoutDeltas)) {
    }
    return reader;
}

Reader Timeline::readerAfter(Moment moment) const
{
    Reader reader = readerBefore(moment);
    while (reader.stepUntil(moment, Reader::WithoutDeltas)) {
    }
    return reader;
}

std::optional<MarkAt> Timeline::markOf(const Note &note) const
{
    const auto isBefore = [&](const Bookmark &it) {
        return !note.comesBefore(it.arrivedAt(), it.position.line);
    };
    {
        const QMutexLocker lock(&m_mutex);
        if (!m_extent.isComplete
            && (m_keyframes.isEmpty() || isBefore(m_keyframes.last().bookmark)))
            return {};
    }
    Reader reader = readerAt(isBefore);
    Bookmark last = reader.bookmark();
    for (std::optional<Row> row; (row = reader.step(Reader::WithoutDeltas))
                                 && !note.comesBefore(reader.bookmark().arrivedAt(), row->line);)
        last = reader.bookmark();
    const Moment after = note.at - last.arrivedAt();
    return MarkAt{{last.at + after, last.row - 1, note.line}, note.text, after > Moment()};
}

void Timeline::addChapter(const Chapter &chapter)
{
    QList<Chapter> &all = m_landmarks.chapters;
    const auto first = std::partition_point(all.cbegin(), all.cend(), [&](const Chapter &it) {
        return it.place.row < chapter.place.row;
    });
    const auto place = std::find_if(first, all.cend(), [&](const Chapter &it) {
        return it.isSameAs(chapter) || it.place.row > chapter.place.row;
    });
    if (place != all.cend() && place->isSameAs(chapter))
        all.replace(place - all.cbegin(), chapter);
    else if (all.size() < MostChapters)
        all.insert(place, chapter);
}

void Timeline::add(const Batch &batch)
{
    const QMutexLocker lock(&m_mutex);
    for (const auto &[key, sample, text] : batch.samples) {
        m_series.append(key, sample, text);
        if (key.section == Section::Actor && (key.item == "name"_L1 || key.item == "player"_L1)
            && m_names.size() < MostNames)
            m_names.insert({text.left(PlayersPast::LongestName), key.actor});
    }
    for (const Chapter &chapter : batch.landmarks.chapters)
        addChapter(chapter);
    for (const MarkAt &mark : batch.landmarks.marks) {
        QList<MarkAt> &marks = m_landmarks.marks;
        const auto isEarlier = [&](const MarkAt &other) { return other.place.at <= mark.place.at; };
        if (marks.size() < MostMarks)
            marks.insert(std::partition_point(marks.cbegin(), marks.cend(), isEarlier), mark);
    }
    // However long the wait for the first game was, it is not worth any room on the timeline.
    if (m_extent.endRow == 0 && batch.extent.endRow > 0)
        m_extent.begin = batch.extent.begin;
    m_landmarks.gaps.append(batch.landmarks.gaps);
    for (const auto &[source, entries] : batch.effectUi) {
        if (m_effectUi.size() >= 2 * limits::Sources && !m_effectUi.contains(source))
            m_effectUi.erase(m_effectUi.cbegin());
        qint64 weight = 0;
        for (const EffectUiTable &table : std::as_const(m_effectUi))
            weight += table.weight();
        if (EffectUiTable &table = m_effectUi[source];
            table.entries().size() < limits::EffectEntries && weight < limits::SharedWeight)
            table.add(entries);
    }
    for (const Finding &finding : batch.landmarks.findings) {
        qsizetype &count = m_findingCounts[finding.check];
        if (count == MostFindingsPerCheck) {
            ++m_landmarks.unlistedFindings;
            continue;
        }
        ++count;
        QList<Finding> &findings = m_landmarks.findings;
        findings.insert(std::partition_point(findings.cbegin(), findings.cend(),
                                             [&](const Finding &earlier) {
                                                 return earlier.place.row <= finding.place.row;
                                             }),
                        finding);
    }
    m_extent.endRow = batch.extent.endRow;
    m_extent.end = std::max(m_extent.begin, batch.extent.end);
    m_extent.progress = batch.extent.progress;
    m_extent.isComplete = batch.extent.isComplete;
    m_extent.isOverfull = m_series.isOverfull();
    m_extent.error = batch.extent.error;
}

qint64 Timeline::addKeyframe(const Bookmark &bookmark, const State &state)
{
    QByteArray lines;
    for (const Entry &entry : snapshotEntries(state, bookmark.at))
        lines += recordingLine(entry, {});
    if (const auto files = m_spill->spans();
        !files.isEmpty() && files.last().bytesOnDisk > SpillFileBytes)
        m_spill->beginSegment();
    const qint64 offset = m_spill->append(lines);
    const QMutexLocker lock(&m_mutex);
    m_keyframes.append({bookmark, offset, lines.size()});
    return lines.size();
}

void Timeline::moveOrigin(const Keyframe &origin)
{
    const QMutexLocker lock(&m_mutex);
    const qint64 row = origin.bookmark.row;
    if (row == m_origin.bookmark.row)
        return;
    m_origin = origin;
    m_extent.firstRow = row;
    m_extent.endRow = std::max(m_extent.endRow, row);
    m_extent.begin = origin.bookmark.at;
    m_extent.end = std::max(m_extent.end, m_extent.begin);

    m_series.dropBefore(row);
    // Whatever was spilled before a keyframe is older than it.
    while (!m_keyframes.isEmpty() && m_keyframes.first().bookmark.row <= row)
        m_spill->dropBefore(m_keyframes.takeFirst().offset);
    m_landmarks.marks.removeIf(
        [&](const MarkAt &mark) { return mark.place.row < row || mark.place.at < m_extent.begin; });
    m_landmarks.gaps.removeIf([&](const Gap &gap) { return gap.to <= m_extent.begin; });
    m_landmarks.chapters.removeIf([&](const Chapter &it) { return it.lastRow < row; });
    while (!m_landmarks.findings.isEmpty() && m_landmarks.findings.first().place.row < row)
        --m_findingCounts[m_landmarks.findings.takeFirst().check];
}

template<typename IsUsable>
const Timeline::StoredKeyframe *Timeline::lastUsable(IsUsable isUsable) const
{
    const auto after = std::partition_point(
        m_keyframes.begin(), m_keyframes.end(),
        [&](const StoredKeyframe &stored) { return isUsable(stored.bookmark); });
    return after == m_keyframes.begin() ? nullptr : &*std::prev(after);
}

template<typename IsUsable>
Reader Timeline::readerAt(IsUsable isUsable) const
{
    QMutexLocker lock(&m_mutex);
    const StoredKeyframe *stored = lastUsable(isUsable);
    if (!stored)
        return {m_journal, m_origin};
    const Bookmark bookmark = stored->bookmark;
    const QByteArray lines = m_spill->read(stored->offset, stored->size);
    lock.unlock();
    return {m_journal, {bookmark, restore(lines, bookmark.at)}};
}

} // namespace hud
