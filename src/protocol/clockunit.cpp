#include "clockunit.h"

namespace hud {
namespace {

bool isNearThousand(double ratio, double factor)
{
    return ratio > 1000 / factor && ratio < 1000 * factor;
}

bool listsLongEndedEffect(const Source &source, double time)
{
    constexpr double LongAgo = 100;
    for (const Actor &actor : source.actors) {
        for (const Effect &effect : actor.effects) {
            if (time - effect.end().value_or(time) > LongAgo)
                return true;
        }
    }
    return false;
}

} // namespace

bool ClockUnitCheck::findsMilliseconds(const Entry &entry, const Source &source)
{
    // One step may be a game that skips ahead.
    constexpr int StepsOfProof = 2;
    if (m_verdict == Milliseconds)
        return false;
    const double time = *entry.message()->time;
    const bool looksFast = compareWithArrival(time, entry.at, source.clock.rate);
    if (const auto *update = entry.body<Update>(); update && update->effects)
        compareWithCountdown(time, *update);

    const bool hasJustStepped = m_arrival->reference == toSeconds(entry.at);
    if (m_countdown.fastSteps >= StepsOfProof
        || (hasJustStepped && m_arrival->fastSteps >= StepsOfProof
            && listsLongEndedEffect(source, time)))
        m_verdict = Milliseconds;
    else
        m_verdict =
            looksFast || m_arrival->fastSteps + m_countdown.fastSteps > 0 ? Doubtful : Seconds;
    return m_verdict == Milliseconds;
}

void ClockUnitCheck::Reading::stepTo(double nextTime, double nextReference)
{
    const bool isFast = isNearThousand((nextTime - time) / (nextReference - reference), 2);
    *this = {nextTime, nextReference, isFast ? std::min(fastSteps + 1, 100) : 0};
}

bool ClockUnitCheck::compareWithArrival(double time, Moment at, double rate)
{
    // Over less than this, arrival times are mostly jitter.
    constexpr double ShortestStep = 0.1;
    // A game that says how fast it runs knows what it is doing.
    if (!m_arrival || rate != 1) {
        m_arrival = {time, toSeconds(at)};
        return false;
    }
    const double passed = toSeconds(at) - m_arrival->reference;
    if (passed < ShortestStep)
        return passed > 0 && isNearThousand((time - m_arrival->time) / passed, 5);
    m_arrival->stepTo(time, toSeconds(at));
    return false;
}

void ClockUnitCheck::compareWithCountdown(double time, const Update &update)
{
    constexpr double PatienceWithOneEffect = 5000;
    const auto counting =
        std::find_if(update.effects->begin(), update.effects->end(),
                     [](const Effect &it) { return it.sent.remaining.has_value(); });
    if (counting == update.effects->end())
        return;
    const double elapsed = -*counting->sent.remaining;
    const bool isSameActor = *update.actor == m_countingEffect.first;
    if (isSameActor && counting->id == m_countingEffect.second) {
        if (elapsed != m_countdown.reference)
            m_countdown.stepTo(time, elapsed);
    } else if (isSameActor || m_countingEffect.first.isEmpty()
               || time - m_countdown.time > PatienceWithOneEffect) {
        m_countingEffect = {*update.actor, counting->id};
        m_countdown = {time, elapsed};
    }
}

} // namespace hud
