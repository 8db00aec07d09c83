#include "playbackcontrols.h"

#include "recording/gameclock.h"

using namespace std::chrono_literals;

namespace {

double firstAppearanceIn(const hud::SeriesStore &series)
{
    const QList<hud::ValueKey> keys =
        series.mainKeysOf(series.firstActor().value_or(hud::ActorKey()));
    const auto first = keys.isEmpty() ? std::nullopt : series.firstAfter(keys.first(), -1);
    return first ? hud::toSeconds(first->at) : -1;
}

} // namespace

PlaybackControls::PlaybackControls(hud::Profile profile, std::function<hud::Moment()> clock,
                                   QObject *parent)
    : QObject(parent)
    , m_clock(std::move(clock))
    , m_index(std::move(profile), m_clock, this)
{
    connect(&m_index, &BackgroundIndex::progressed, this, &PlaybackControls::takeProgress);
}

void PlaybackControls::open(std::shared_ptr<const hud::Journal> journal, bool isLive,
                            std::optional<hud::TimeScale::Clock> clock, QTime timeOfDay)
{
    m_isFast = !isLive && hud::outrunsRealTime(journal);
    m_needsGameClock = false;
    m_scale = {{},
               clock.value_or(m_isFast ? hud::TimeScale::Game : hud::TimeScale::Arrival),
               {},
               timeOfDay};
    m_index.open(std::move(journal), isLive, wantsGameClock());
    m_scale.timeline = m_timeline = m_index.timeline();
    m_notes.clear();
    m_placedNotes.clear();
    m_awaitedPlace.reset();
    // The earlier playback lasts until those who use it have heard of the new one.
    const auto earlier =
        std::exchange(m_playback, std::make_unique<hud::Playback>(m_timeline, m_clock, isLive));
    connect(m_playback.get(), &hud::Playback::controlsChanged, this,
            &PlaybackControls::controlsChanged);
    connect(m_playback.get(), &hud::Playback::positionChanged, this,
            &PlaybackControls::positionChanged);
    connect(m_playback.get(), &hud::Playback::positionChanged, this,
            &PlaybackControls::followSource);
    m_extent = m_timeline->extent();
    m_range.reset();
    m_firstCharacterAt = -1;
    if (!isLive)
        startIndexing();

    Q_EMIT opened();
    takeLandmarks();
    takeProgress();
    Q_EMIT scaleChanged();
    Q_EMIT controlsChanged();
    Q_EMIT rangeChanged();
}

void PlaybackControls::setScripts(const QList<hud::ScriptFile> &scripts)
{
    if (m_index.reindex(wantsGameClock(), scripts))
        m_playback->supersede(hud::namesOf(scripts));
}

void PlaybackControls::extend(std::shared_ptr<const hud::Journal> journal)
{
    m_index.extend(std::move(journal));
    reindex();
}

void PlaybackControls::reindex()
{
    setScripts(QList(m_index.timeline()->scripts()));
}

void PlaybackControls::setNeedsGameClock(bool needs)
{
    m_needsGameClock = needs;
    reindex();
}

void PlaybackControls::setClock(int clock)
{
    m_scale.clock = hud::TimeScale::Clock(std::clamp<int>(clock, 0, hud::TimeScale::TimeOfDay));
    reindex();
    Q_EMIT scaleChanged();
    Q_EMIT positionChanged();
    Q_EMIT rangeChanged();
}

/// A run in real time looks the same on either clock, and needs no second index.
bool PlaybackControls::wantsGameClock() const
{
    const bool readsGame =
        m_scale.clock == hud::TimeScale::Game || m_scale.clock == hud::TimeScale::Match;
    return m_needsGameClock || (m_isFast && readsGame);
}

void PlaybackControls::setDisabledChecks(const QList<hud::Check> &checks)
{
    m_disabledChecks = checks;
    if (m_timeline)
        takeLandmarks();
    Q_EMIT disabledChecksChanged();
}

hud::Moment PlaybackControls::arrivalOf(hud::Moment moment) const
{
    if (!isOnGameClock())
        return moment;
    hud::Reader reader = m_timeline->readerAfter(moment);
    const hud::Moment last = reader.bookmark().arrivedAt();
    const hud::Moment ranOn = moment - reader.bookmark().lead;
    return reader.step(hud::Reader::WithoutDeltas)
               ? std::max(last, std::min(ranOn, reader.bookmark().arrivedAt() - 1us))
               : ranOn;
}

void PlaybackControls::setNotes(const QList<hud::Note> &notes)
{
    m_notes = notes;
    m_placedNotes.clear();
    placeNotes();
    takeLandmarks();
}

void PlaybackControls::placeNotes()
{
    while (m_placedNotes.size() < m_notes.size()) {
        std::optional<hud::MarkAt> mark = m_timeline->markOf(m_notes.at(m_placedNotes.size()));
        if (!mark)
            return;
        mark->note = m_placedNotes.size();
        m_placedNotes.append(*mark);
    }
}

void PlaybackControls::setHits(const QList<hud::Gap> &hits)
{
    m_hits = hits;
    Q_EMIT hitsChanged();
}

void PlaybackControls::seekArrival(hud::Moment at, const hud::ActorKey &subject)
{
    m_playback->pause();
    m_awaitedPlace = {at, subject};
    takeProgress();
}

void PlaybackControls::takeProgress()
{
    if (const hud::Extent reached = m_index.timeline()->extent();
        m_index.timeline() != m_timeline
        && (reached.endRow >= m_timeline->extent().endRow || reached.isComplete
            || !reached.error.isEmpty()))
        adoptIndex();
    const hud::Extent before = std::exchange(m_extent, m_timeline->extent());
    const qsizetype placed = m_placedNotes.size();
    placeNotes();
    if (m_timeline->landmarks() != m_unfiltered || m_placedNotes.size() != placed)
        takeLandmarks();
    followSource();
    if (const auto place = m_awaitedPlace ? m_timeline->markOf(
                               {m_awaitedPlace->first, std::numeric_limits<qint64>::max(), {}})
                                          : std::nullopt) {
        const hud::ActorKey subject = std::exchange(m_awaitedPlace, std::nullopt)->second;
        showMark(*place);
        if (!subject.actor.isEmpty())
            Q_EMIT subjectWanted(subject.source, subject.actor);
    }
    if (m_firstCharacterAt < 0 && !isLive())
        m_firstCharacterAt = m_timeline->withSeries(firstAppearanceIn);
    if (m_extent.error != before.error && !m_extent.error.isEmpty())
        Q_EMIT failed(tr("Indexing stopped: %1").arg(m_extent.error));
    if (m_extent.isOverfull && !before.isOverfull)
        Q_EMIT failed(tr("There are too many different values to keep a history of each. Those "
                         "that appear from here on are not plotted."));
    if (m_range && m_range->from < m_extent.begin) // It is rolling out of the history.
        setRange(rangeFrom(), rangeTo());
    // A file without times has more lines at its first moment than the first picture waits for.
    if (!isLive() && m_playback->isCatchingUp() && m_playback->now() == m_extent.begin)
        m_playback->seek(m_extent.begin);
    Q_EMIT grew();
    Q_EMIT positionChanged();
}

void PlaybackControls::adoptIndex()
{
    const bool isOtherJournal = m_index.timeline()->journal() != m_timeline->journal();
    const bool isOtherClock = m_index.timeline()->origin().isOnGameClock != isOnGameClock();
    m_scale.timeline = m_timeline = m_index.timeline();
    m_playback->setTimeline(m_timeline);
    if (!isOtherJournal)
        return;
    m_extent = m_timeline->extent();
    m_firstCharacterAt = -1;
    if (isOtherClock)
        clearRange();
    setNotes(QList(m_notes));
    Q_EMIT replaced(isOtherClock);
}

/// The clock stays that of the last game there was, while the cursor is where there is none.
void PlaybackControls::followSource()
{
    const hud::State &state = m_playback->recordedState();
    const hud::Source *source = state.timeKeeper();
    QString id = source ? source->id : state.sources.value(0).id;
    if (id.isEmpty() && m_scale.source.isEmpty())
        id = m_timeline->withSeries(std::mem_fn(&hud::SeriesStore::firstActor))
                 .value_or(hud::ActorKey())
                 .source;
    if (!id.isEmpty() && std::exchange(m_scale.source, id) != id)
        Q_EMIT scaleChanged();
}

void PlaybackControls::takeLandmarks()
{
    m_landmarks = m_unfiltered = m_timeline->landmarks();
    m_landmarks.marks += m_placedNotes;
    std::stable_sort(m_landmarks.marks.begin(), m_landmarks.marks.end(),
                     [](const auto &a, const auto &b) { return a.place.at < b.place.at; });
    m_landmarks.findings.removeIf(
        [this](const hud::Finding &finding) { return m_disabledChecks.contains(finding.check); });
    Q_EMIT landmarksChanged();
}
