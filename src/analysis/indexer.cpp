#include "indexer.h"

#include "timescale.h"

namespace hud {
namespace {

constexpr int RowsPerBatch = 256;
constexpr Moment LiveNamePatience = 10s;
/// How far the live journal may trail the live clock.
constexpr Moment WriteDelay = 500ms;

} // namespace

Indexer::Indexer(std::shared_ptr<Timeline> timeline, const Profile &profile,
                 std::function<Moment()> liveClock, std::function<bool()> isCancelled)
    : m_timeline(std::move(timeline))
    , m_profile(profile)
    , m_liveClock(std::move(liveClock))
    , m_scripts(
          m_timeline->scripts(), m_timeline->journal(), profile,
          [this](const ScriptOutput &output) { take(output); }, std::move(isCancelled))
{
    startAt(m_timeline->journal()->origin());
}

Indexer::Progress Indexer::indexSome()
{
    if (!m_batch.extent.error.isEmpty() || (m_isCaughtUp && !m_liveClock))
        return NothingNew;
    try {
        return readBatch();
    } catch (const FileError &error) {
        m_batch = {{}, {}, m_timeline->extent()};
        m_batch.extent.error = error.message();
        m_timeline->add(m_batch);
        return CaughtUp;
    }
}

void Indexer::indexAll()
{
    while (indexSome() == MoreToRead) {
    }
}

void Indexer::startAt(const Keyframe &origin)
{
    // What changed in rows that were never read is put down to the last of them.
    QList<ValueChange> values = valuesOf(origin.state);
    if (m_reader) {
        QSet<ValueKey> present;
        for (const ValueChange &value : std::as_const(values))
            present.insert(value.key);
        for (const ValueChange &value : valuesOf(m_reader->state())) {
            if (!present.contains(value.key))
                values.append({value.key, value.after, {}});
        }
    }
    for (const ValueChange &value : std::as_const(values))
        takeValue(value.key, value.after, origin.bookmark.at, origin.bookmark.row - 1);
    for (const Source &source : origin.state.sources) {
        m_batch.effectUi.append({source.id, source.effectUi.entries()});
        takeClocks(source, origin.bookmark.at, origin.bookmark.row - 1, true, true);
    }

    m_reader.emplace(m_timeline->journal(), origin);
    if (!m_liveClock)
        m_reader->readAhead();
    m_reader->supersede(namesOf(m_timeline->scripts()));
    m_checker.emplace(m_profile, m_liveClock ? std::optional(LiveNamePatience) : std::nullopt);
    m_lastKeyframeOffset = origin.bookmark.position.offset;
    m_lastChange = std::max(origin.bookmark.at, m_timeline->extent().begin);
}

void Indexer::take(const Row &row)
{
    const Moment at = row.entry.at;
    QList<ValueChange> changes = valueChanges(row.deltas);
    for (ValueChange &change : changes)
        takeValue(std::move(change.key), change.after, at, row.index);
    for (const Delta &delta : row.deltas) {
        if (!delta.after)
            continue;
        const auto clockOf = [](const Source &it) {
            return it.match ? it.match->clock : std::nullopt;
        };
        const bool isNew = !delta.before || delta.isRestored;
        takeClocks(*delta.after, at, row.index, isNew || delta.before->clock != delta.after->clock,
                   isNew || clockOf(*delta.before) != clockOf(*delta.after));
    }
    if (const auto *event = row.entry.body<GameEvent>()) {
        if (const Source *source = findById(m_reader->state().sources, row.entry.source))
            takeEvent(*source, *event, row);
    }
    if (const Bookmark &bookmark = m_reader->bookmark(); bookmark.isOnGameClock)
        takeValue(arrivalKey(), toSeconds(bookmark.arrivedAt()), at, row.index);
    m_chapters.see(row, m_reader->state());
    if (const auto *hello = row.entry.body<Hello>())
        m_batch.effectUi.append({row.entry.source, hello->effectUi});
    else if (const auto *snapshot = row.entry.body<Snapshot>())
        m_batch.effectUi.append({row.entry.source, snapshot->source.effectUi.entries()});
    if (const Mark *mark = row.entry.mark())
        m_batch.landmarks.marks.append(
            {{at - mark->age, row.index, row.line}, mark->text, mark->age > Moment()});

    if (changes.isEmpty() && row.entry.message() && !row.entry.mark()
        && !row.entry.body<GameEvent>())
        return;
    if (at - m_lastChange > IdleGap)
        m_batch.landmarks.gaps.append({m_lastChange, at});
    m_lastChange = at;
}

void Indexer::takeValue(ValueKey key, const Value &value, Moment at, qint64 row)
{
    // Only the texts that a query can read.
    const auto *text = key.field.isEmpty() ? std::get_if<QString>(&value) : nullptr;
    m_batch.samples.append(
        {std::move(key), {at, row, Sample::valueOf(value)}, text ? *text : QString()});
}

void Indexer::takeClocks(const Source &source, Moment at, qint64 row, bool ofGame, bool ofMatch)
{
    const double time = source.clock.timeAt(at);
    if (ofGame)
        takeValue(gameClockKey(source.id), time, at, row);
    if (ofMatch) {
        const auto reading = source.match ? source.match->clockAt(time) : std::nullopt;
        takeValue(matchClockKey(source.id), reading ? Value(*reading) : Value(), at, row);
    }
}

/// What happens to someone who is no character goes into the game's own lane.
void Indexer::takeEvent(const Source &source, const GameEvent &event, const Row &row)
{
    const QString actor = source.indexOfActor(event.actor) < 0 ? QString() : event.actor;
    takeValue({source.id, actor, Section::Events, event.kind, {}}, event.amount.value_or(1),
              row.entry.at, row.index);
}

void Indexer::take(const ScriptOutput &output)
{
    const ScriptAction *action = output.action();
    if (!action)
        return;
    const Place place{output.place.at, std::max<qint64>(0, output.place.row), output.place.line};
    if (const std::optional<Finding> failure = findingOf(output)) {
        m_batch.landmarks.findings.append(*failure);
    } else if (const auto *mark = std::get_if<Mark>(&action->deed)) {
        // A timer's mark lies between two rows, so only its moment leads back to it.
        m_batch.landmarks.marks.append({place, mark->text, true});
    } else if (const auto *derive = std::get_if<ScriptAction::Derive>(&action->deed)) {
        m_batch.samples.append(
            {{action->owner.source, action->owner.actor, Section::Attributes, derive->name, {}},
             {place.at, place.row, derive->value.value_or(Sample::Absent)},
             {}});
    }
}

Indexer::Progress Indexer::readBatch()
{
    const Journal &journal = *m_timeline->journal();
    if (m_liveClock) {
        const Keyframe origin = journal.origin();
        m_timeline->moveOrigin(origin);
        if (origin.bookmark.row > m_reader->bookmark().row)
            startAt(origin); // The history rolled on faster than it could be read.
    }

    const Bookmark &bookmark = m_reader->bookmark();
    const qint64 firstRow = bookmark.row;
    m_batch.extent.begin = m_reader->nextAt().value_or(bookmark.at);
    if (firstRow == 0)
        m_lastChange = m_batch.extent.begin;
    const qint64 nextKeyframe =
        m_lastKeyframeOffset
        + std::max(m_spacing.leastBytes, m_spacing.timesItsSize * m_lastKeyframeSize);
    while (bookmark.row - firstRow < RowsPerBatch && bookmark.position.offset < nextKeyframe) {
        const std::optional<Row> row = m_checker->read(*m_reader);
        if (!row)
            break;
        take(*row);
    }
    if (bookmark.position.offset >= nextKeyframe) {
        m_lastKeyframeSize = m_timeline->addKeyframe(bookmark, m_reader->state());
        m_lastKeyframeOffset = bookmark.position.offset;
    }

    const bool wasCaughtUp = std::exchange(m_isCaughtUp, !m_reader->nextAt());
    // A file that has changed is opened again, which is no failure.
    if (m_isCaughtUp && !journal.hasChanged() && !journal.failure().isEmpty())
        throw FileError(journal.failure());
    if (m_isCaughtUp && m_liveClock)
        noticeSilence();
    else if (m_isCaughtUp)
        m_checker->finish(m_reader->state());
    m_batch.landmarks.findings = m_checker->takeFindings();
    m_batch.landmarks.chapters = m_chapters.take();
    m_scripts.readTo(bookmark.row);
    if (m_isCaughtUp && !m_liveClock)
        m_scripts.finish();
    if (wasCaughtUp && bookmark.row == firstRow && m_batch.landmarks.findings.isEmpty())
        return m_isCaughtUp ? NothingNew : MoreToRead;

    Extent &extent = m_batch.extent;
    extent.endRow = bookmark.row;
    extent.end = bookmark.at;
    extent.isComplete = m_isCaughtUp || (m_liveClock && extent.isComplete);
    extent.progress =
        extent.isComplete ? 1 : double(bookmark.position.offset) / double(journal.size());
    m_timeline->add(m_batch);
    m_batch.samples.clear();
    m_batch.effectUi.clear();
    m_batch.landmarks = {};
    return m_isCaughtUp ? CaughtUp : MoreToRead;
}

void Indexer::noticeSilence()
{
    // After a suspension, the journal needs a moment to say that there was one.
    const Moment now = m_liveClock();
    if (now - std::exchange(m_lookedAt, now) > WriteDelay)
        m_lookingSince = now;
    if (now - m_lookingSince >= WriteDelay)
        m_checker->advanceTo(m_reader->state(), now - WriteDelay);
}

} // namespace hud
