// The part of PlaybackControls that moves the cursor and the range, as the user asks.

#include "playbackcontrols.h"

#include "hud/timetext.h"

#include <array>

using namespace Qt::StringLiterals;

void PlaybackControls::show(qint64 row, const hud::ActorKey &subject)
{
    seekRow(row);
    if (!subject.actor.isEmpty())
        Q_EMIT subjectWanted(subject.source, subject.actor);
}

void PlaybackControls::showMark(const hud::MarkAt &mark)
{
    m_playback->pause();
    if (mark.isBackdated)
        m_playback->seek(mark.place.at);
    else
        seekRow(mark.place.row);
}

QString PlaybackControls::goToTime(const QString &text)
{
    const std::optional<double> time =
        hud::parseTime(QString(text).remove(u's').replace(u',', u'.'));
    if (!time)
        return tr("Enter a time such as 2:31 or 151.25.");
    // "20:15" is no quarter past midnight.
    const bool lacksSeconds = m_scale.clock == hud::TimeScale::TimeOfDay && text.count(u':') == 1;
    const std::optional<hud::Moment> moment = m_scale.momentOf(
        *time * (lacksSeconds ? 60 : 1), m_extent.begin, m_playback->end(), m_playback->now());
    if (!moment)
        return isIndexing()
                   ? tr("That clock has not shown this time in the part that is indexed so far.")
                   : tr("That clock never shows this time here.");
    m_playback->pause();
    m_playback->seek(*moment);
    return {};
}

QString PlaybackControls::positionText() const
{
    const QString now = m_scale.textAt(m_playback->now(), !isPlaying());
    return m_scale.clock == hud::TimeScale::Match
               ? now
               : u"%1 / %2"_s.arg(now, m_scale.textAt(m_playback->end(), false));
}

QString PlaybackControls::rangeText() const
{
    return m_range ? u"%1 – %2"_s.arg(m_scale.textAt(m_range->from), m_scale.textAt(m_range->to))
                   : QString();
}

void PlaybackControls::togglePlaying()
{
    if (isPlaying())
        m_playback->pause();
    else
        m_playback->play();
}

void PlaybackControls::seek(double seconds)
{
    m_playback->seek(hud::toMoment(seconds));
}

void PlaybackControls::seekRow(qint64 row)
{
    m_playback->seekRow(row);
}

void PlaybackControls::step(int direction)
{
    m_playback->step(direction);
}

void PlaybackControls::goToEnd()
{
    if (isLive())
        m_playback->follow();
    else
        m_playback->seek(m_playback->end());
}

void PlaybackControls::changeRate(int notches)
{
    static constexpr std::array Rates{
        hud::Playback::SlowestRate, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0,
        hud::Playback::FastestRate};
    const auto notch =
        std::lower_bound(Rates.begin(), Rates.end(), rate()) - Rates.begin() + notches;
    m_playback->setRate(Rates.at(std::clamp<qsizetype>(notch, 0, Rates.size() - 1)));
}

void PlaybackControls::toggleSkipsGaps()
{
    m_playback->setSkipsGaps(!skipsGaps());
}

void PlaybackControls::jumpToMark(int direction)
{
    // Rows tell apart the marks of one moment, but a backdated mark has only its moment.
    const std::pair cursor(m_playback->now(), m_playback->row());
    const auto isBeyond = [&](const hud::MarkAt &mark) {
        const std::pair place(mark.place.at, mark.isBackdated ? cursor.second : mark.place.row);
        return direction > 0 ? place > cursor : place < cursor;
    };
    QList<hud::MarkAt> marks = m_landmarks.marks;
    if (direction < 0)
        std::reverse(marks.begin(), marks.end());
    const auto mark = std::find_if(marks.cbegin(), marks.cend(), isBeyond);
    if (mark != marks.cend())
        showMark(*mark);
}

void PlaybackControls::jumpToFinding(int direction)
{
    const QList<hud::Finding> &findings = m_landmarks.findings;
    const qint64 row = m_playback->row();
    // Going back, the current row counts too once time has moved on from it.
    const bool includesRow = direction > 0 || m_playback->now() > m_playback->bookmark().at;
    const auto after =
        std::partition_point(findings.begin(), findings.end(), [&](const hud::Finding &finding) {
            return finding.place.row < row + (includesRow ? 1 : 0);
        });
    // It wraps, since a live game leaves the cursor after every finding.
    const qsizetype index = after - findings.begin() - (direction > 0 ? 0 : 1);
    if (!findings.isEmpty())
        showFinding(int((index + findings.size()) % findings.size()));
}

void PlaybackControls::showFinding(int position)
{
    if (position < 0 || position >= m_landmarks.findings.size())
        return;
    const hud::Finding finding = m_landmarks.findings.at(position);
    show(finding.place.row, finding.subject);
}

void PlaybackControls::setRange(double from, double to)
{
    const auto [first, last] =
        std::minmax({std::clamp(from, begin(), end()), std::clamp(to, begin(), end())});
    m_range = first < last ? std::optional(hud::Gap{hud::toMoment(first), hud::toMoment(last)})
                           : std::nullopt;
    if (isLooping())
        m_playback->setLoop(m_range);
    Q_EMIT rangeChanged();
}

void PlaybackControls::beginRange()
{
    setRange(position(), rangeTo() > position() ? rangeTo() : end());
}

void PlaybackControls::endRange()
{
    setRange(rangeFrom() < position() ? rangeFrom() : begin(), position());
}

void PlaybackControls::clearRange()
{
    setRange(begin(), begin());
}

void PlaybackControls::toggleLooping()
{
    if (isLooping()) {
        m_playback->setLoop({});
        return;
    }
    if (!m_range)
        setRange(begin(), end());
    m_playback->setLoop(m_range);
    if (m_range && isFollowing()) {
        m_playback->seek(m_range->from);
        m_playback->play();
    }
}
