#pragma once

#include "analysis/playback.h"
#include "analysis/timescale.h"
#include "backgroundindex.h"

#include <QtQml/qqmlregistration.h>

/// A journal that can be moved through: the open file, or else the history.
/// Times are in seconds.
class PlaybackControls : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to the Session")
    Q_PROPERTY(bool live READ isLive NOTIFY controlsChanged FINAL)
    Q_PROPERTY(bool following READ isFollowing NOTIFY controlsChanged FINAL)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY controlsChanged FINAL)
    Q_PROPERTY(double rate READ rate NOTIFY controlsChanged FINAL)
    Q_PROPERTY(bool skipsGaps READ skipsGaps NOTIFY controlsChanged FINAL)
    Q_PROPERTY(bool looping READ isLooping NOTIFY controlsChanged FINAL)
    Q_PROPERTY(bool hasRange READ hasRange NOTIFY rangeChanged FINAL)
    Q_PROPERTY(double rangeFrom READ rangeFrom NOTIFY rangeChanged FINAL)
    Q_PROPERTY(double rangeTo READ rangeTo NOTIFY rangeChanged FINAL)
    Q_PROPERTY(QString rangeText READ rangeText NOTIFY rangeChanged FINAL)
    Q_PROPERTY(double position READ position NOTIFY positionChanged FINAL)
    /// The last row applied.
    Q_PROPERTY(double row READ row NOTIFY positionChanged FINAL)
    Q_PROPERTY(double begin READ begin NOTIFY positionChanged FINAL)
    Q_PROPERTY(double end READ end NOTIFY positionChanged FINAL)
    Q_PROPERTY(QString positionText READ positionText NOTIFY positionChanged FINAL)
    /// How times are read: a `hud::TimeScale::Clock`.
    Q_PROPERTY(int clock READ clock WRITE setClock NOTIFY scaleChanged FINAL)
    Q_PROPERTY(bool indexing READ isIndexing NOTIFY grew FINAL)
    Q_PROPERTY(double progress READ progress NOTIFY grew FINAL)
    /// When the first character appears; negative while none is known.
    Q_PROPERTY(double firstCharacterAt MEMBER m_firstCharacterAt NOTIFY grew FINAL)

public:
    PlaybackControls(hud::Profile profile, std::function<hud::Moment()> clock,
                     QObject *parent = nullptr);

    /// A file is indexed at once. The live history is only from `startIndexing()` on, so that it
    /// costs nothing until someone looks. Without a `clock`, a run that outran real time gets its
    /// game's.
    void open(std::shared_ptr<const hud::Journal> journal, bool isLive,
              std::optional<hud::TimeScale::Clock> clock = hud::TimeScale::Arrival,
              QTime timeOfDay = {});
    /// Goes on with a longer copy of the open file, from the same place.
    void extend(std::shared_ptr<const hud::Journal> journal);
    /// Pauses there once the index has reached it. It is the moment as the messages arrived.
    void seekArrival(hud::Moment at, const hud::ActorKey &subject);
    void startIndexing() { m_index.start(); }
    /// Indexes the open file with what these scripts do. The old index serves in the meantime.
    void setScripts(const QList<hud::ScriptFile> &scripts);

    hud::Playback &playback() const { return *m_playback; }
    std::shared_ptr<const hud::Timeline> timeline() const { return m_timeline; }
    const hud::Extent &extent() const { return m_extent; }
    /// As it was opened, while the timeline's may be on the game's clock.
    const std::shared_ptr<const hud::Journal> &journal() const { return m_index.journal(); }
    bool isOnGameClock() const { return m_timeline->origin().isOnGameClock; }
    /// Two runs can be laid over each other only on that clock.
    void setNeedsGameClock(bool needs);
    /// When the messages of that moment of the timeline arrived.
    hud::Moment arrivalOf(hud::Moment moment) const;
    const hud::TimeScale &scale() const { return m_scale; }
    int clock() const { return m_scale.clock; }
    void setClock(int clock);
    const QList<hud::Note> &notes() const { return m_notes; }
    void setNotes(const QList<hud::Note> &notes);
    /// The stretches that a search has found.
    const QList<hud::Gap> &hits() const { return m_hits; }
    void setHits(const QList<hud::Gap> &hits);
    /// Pauses just after that row, on that character unless there is none.
    void show(qint64 row, const hud::ActorKey &subject);
    void showMark(const hud::MarkAt &mark);
    /// Without the findings of the checks that are off.
    const hud::Landmarks &landmarks() const { return m_landmarks; }
    const QList<hud::Check> &disabledChecks() const { return m_disabledChecks; }
    void setDisabledChecks(const QList<hud::Check> &checks);

    bool isLive() const { return m_playback->isLive(); }
    bool isFollowing() const { return m_playback->isFollowing(); }
    bool isPlaying() const { return m_playback->isPlaying(); }
    double rate() const { return m_playback->rate(); }
    bool skipsGaps() const { return m_playback->skipsGaps(); }
    bool isLooping() const { return m_playback->loop().has_value(); }
    bool hasRange() const { return m_range.has_value(); }
    double rangeFrom() const { return m_range ? hud::toSeconds(m_range->from) : begin(); }
    double rangeTo() const { return m_range ? hud::toSeconds(m_range->to) : end(); }
    QString rangeText() const;
    double position() const { return hud::toSeconds(m_playback->now()); }
    double row() const { return double(m_playback->row()); }
    double begin() const { return hud::toSeconds(m_extent.begin); }
    double end() const { return hud::toSeconds(m_playback->end()); }
    QString positionText() const;
    bool isIndexing() const { return !m_extent.isComplete && m_extent.error.isEmpty(); }
    double progress() const { return m_extent.progress; }

    Q_INVOKABLE void togglePlaying();
    Q_INVOKABLE void seek(double seconds);
    Q_INVOKABLE void seekRow(qint64 row);
    /// To a time of the chosen clock, as it was typed. Returns why not, or else nothing.
    Q_INVOKABLE QString goToTime(const QString &text);
    Q_INVOKABLE void step(int direction);
    /// To the end, which for the live history means following it.
    Q_INVOKABLE void goToEnd();
    /// That many notches faster.
    Q_INVOKABLE void changeRate(int notches);
    Q_INVOKABLE void toggleSkipsGaps();
    Q_INVOKABLE void jumpToMark(int direction);
    Q_INVOKABLE void jumpToFinding(int direction);
    /// By its position among the landmarks.
    Q_INVOKABLE void showFinding(int position);
    /// The range is what loops, and what is saved as a cut.
    Q_INVOKABLE void setRange(double from, double to);
    /// Each moves one end of the range to the cursor.
    Q_INVOKABLE void beginRange();
    Q_INVOKABLE void endRange();
    Q_INVOKABLE void clearRange();
    Q_INVOKABLE void toggleLooping();

Q_SIGNALS:
    void opened();
    /// The timeline is now one of more rows, or on another clock.
    void replaced(bool isOtherClock);
    void scaleChanged();
    void hitsChanged();
    void subjectWanted(const QString &sourceId, const QString &actorId);
    void controlsChanged();
    void rangeChanged();
    void positionChanged();
    void grew();
    void landmarksChanged();
    void disabledChecksChanged();
    void failed(const QString &message);

private:
    void reindex();
    void adoptIndex();
    void followSource();
    void placeNotes();
    void takeProgress();
    void takeLandmarks();
    bool wantsGameClock() const;

    std::function<hud::Moment()> m_clock;
    bool m_isFast = false; ///< Whether its game outran real time.
    bool m_needsGameClock = false;
    hud::TimeScale m_scale;
    QList<hud::Note> m_notes;
    QList<hud::MarkAt> m_placedNotes; ///< As many as the index has reached.
    QList<hud::Gap> m_hits;
    std::optional<std::pair<hud::Moment, hud::ActorKey>> m_awaitedPlace;
    std::shared_ptr<hud::Timeline> m_timeline; ///< The index's, or one that serves in the meantime.
    std::unique_ptr<hud::Playback> m_playback;
    hud::Extent m_extent;
    hud::Landmarks m_unfiltered;
    hud::Landmarks m_landmarks;
    QList<hud::Check> m_disabledChecks;
    std::optional<hud::Gap> m_range;
    double m_firstCharacterAt = -1;
    BackgroundIndex m_index;
};
