#include "gameclock.h"

#include "protocol/warnings.h"
#include "reader.h"

namespace hud {
namespace {

constexpr qint64 SampleBytes = qint64(512) << 10;

class GameTimedJournal : public Journal
{
public:
    explicit GameTimedJournal(std::shared_ptr<const Journal> journal)
        : m_journal(std::move(journal))
    {
    }

    QByteArray read(qint64 offset, qint64 size) const override
    {
        return m_journal->read(offset, size);
    }
    qint64 size() const override { return m_journal->size(); }
    bool hasChanged() const override { return m_journal->hasChanged(); }
    QString failure() const override { return m_journal->failure(); }
    Keyframe origin() const override
    {
        Keyframe origin = m_journal->origin();
        origin.bookmark.isOnGameClock = true;
        return origin;
    }

private:
    std::shared_ptr<const Journal> m_journal;
};

/// A rate and a heartbeat are promises about real time.
void dropRealTime(Message &message)
{
    if (message.rate > 0)
        message.rate = 1;
    if (auto *hello = std::get_if<Hello>(&message.body)) {
        hello->heartbeat.reset();
    } else if (auto *snapshot = std::get_if<Snapshot>(&message.body)) {
        snapshot->source.heartbeat.reset();
        snapshot->source.clock.rate = snapshot->source.clock.rate > 0 ? 1 : 0;
    }
}

} // namespace

std::shared_ptr<const Journal> onGameClock(std::shared_ptr<const Journal> journal)
{
    return std::make_shared<GameTimedJournal>(std::move(journal));
}

bool outrunsRealTime(const std::shared_ptr<const Journal> &journal)
{
    Reader reader(journal);
    Warnings warnings;
    double played = 0;
    double longestStep = 0;
    double waited = 0;
    for (const Row *next = nullptr;
         reader.bookmark().position.offset < SampleBytes && (next = reader.peek());) {
        const Source *keeper = reader.state().timeKeeper();
        if (const std::optional<double> time = next->entry.sentTime();
            time && keeper && keeper->id == next->entry.source && *time >= keeper->clock.time) {
            played += *time - keeper->clock.time;
            longestStep = std::max(longestStep, *time - keeper->clock.time);
            waited += toSeconds(next->entry.at - keeper->clock.anchor);
        }
        const Entry entry = reader.step(Reader::WithoutDeltas)->entry;
        warnings.see(entry, reader.state());
        if (warnings.clockOf(entry.source) == ClockUnitCheck::Milliseconds)
            return false;
    }
    // One step may be a game that skips ahead.
    return played - longestStep > 2 * waited + 0.5;
}

Moment gameClockZero(const std::shared_ptr<const Journal> &journal)
{
    Reader reader(journal);
    const Moment first = reader.nextAt().value_or(Moment());
    while (reader.bookmark().position.offset < SampleBytes && reader.step(Reader::WithoutDeltas)) {
        if (const Source *keeper = reader.state().timeKeeper())
            return keeper->clock.anchor - toMoment(keeper->clock.time);
    }
    return first;
}

void moveToGameClock(Entry &entry, const Keyframe &before)
{
    const Source *keeper = before.state.timeKeeper();
    const std::optional<double> time = entry.sentTime();
    if (time && keeper && keeper->id == entry.source && *time >= keeper->clock.time)
        entry.at = keeper->clock.anchor + toMoment(*time - keeper->clock.time);
    else if (keeper && keeper->clock.rate == 0)
        entry.at = before.bookmark.at;
    else
        entry.at += before.bookmark.lead;
    entry.at = std::clamp(entry.at, before.bookmark.at, LatestMoment);
    if (auto *message = std::get_if<Message>(&entry.what))
        dropRealTime(*message);
}

} // namespace hud
