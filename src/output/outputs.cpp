#include "outputs.h"

#include "hud/weight.h"

namespace hud {

Outputs::Outputs(StateStream &live, Library library, QObject *parent)
    : QObject(parent)
    , m_live(live)
{
    m_staleness.setSingleShot(true);
    m_staleness.setTimerType(Qt::PreciseTimer);
    connect(&m_staleness, &QTimer::timeout, this, [this] { addState({}); });
    connect(&live, &StateStream::advanced, this, &Outputs::addState);
    connect(&live, &StateStream::jumped, this, [this] { addState({}); });
    setLibrary(std::move(library));
    addState({});
}

void Outputs::setReplay(StateStream *replay)
{
    if (m_replay == replay)
        return;
    if (m_replay)
        m_replay->disconnect(this);
    m_replay = replay;
    if (replay) {
        connect(replay, &StateStream::advanced, this, &Outputs::follow);
        connect(replay, &StateStream::jumped, this, &Outputs::follow);
    }
    follow();
    Q_EMIT reconfigured();
}

void Outputs::setLibrary(Library library)
{
    const Moment now = m_live.now();
    for (const auto &[name, profile] : std::as_const(m_library.profiles).asKeyValueRange()) {
        if (library.profiles.value(name).setup != profile.setup)
            m_pastSetups.append({name, now, profile.setup});
    }
    m_library = std::move(library);
    m_longestDelay = {};
    for (const Profile &profile : std::as_const(m_library.profiles))
        m_longestDelay = std::max(m_longestDelay, profile.overlay.delay);
    m_pastSetups.removeIf([&](const PastSetup &it) { return it.until <= now - m_longestDelay; });
    Q_EMIT reconfigured();
}

void Outputs::setSwitches(const Switches &switches)
{
    if (std::exchange(m_switches, switches) == switches)
        return;
    Q_EMIT reconfigured();
    Q_EMIT switchesChanged(switches);
}

void Outputs::setFreshSummary(std::optional<Summary> summary)
{
    m_freshSummary = std::move(summary);
    Q_EMIT reconfigured();
}

const Outputs::PastSetup *Outputs::setupAt(const QString &profile, Moment moment) const
{
    const auto found =
        std::find_if(m_pastSetups.begin(), m_pastSetups.end(), [&](const PastSetup &it) {
            return it.profile == profile && it.until > moment;
        });
    return found == m_pastSetups.end() ? nullptr : &*found;
}

void Outputs::setChoice(const AirChoice &choice)
{
    m_choice = choice;
    addState({});
    Q_EMIT reconfigured();
}

void Outputs::follow()
{
    const State state = m_live.state();
    const Moment now = m_live.now();
    // The live game is followed beneath a replay too, so that the overlay returns to it.
    m_followed =
        hud::sourceOnAir(state, now, m_choice.showsReplay ? AirChoice() : m_choice, m_followed);
    const Source *followed = findById(state.sources, m_followed);
    if (followed && followed->staleAt() > now) {
        const auto wait = std::min<std::chrono::milliseconds>(
            std::chrono::ceil<std::chrono::milliseconds>(*followed->staleAt() - now), 1h);
        if (!m_staleness.isActive() || wait < m_staleness.remainingTimeAsDuration())
            m_staleness.start(wait);
    }

    QString onAir = m_followed;
    if (isReplayOnAir()) {
        AirChoice inReplay = m_choice;
        inReplay.isDemoAStandIn = true;
        onAir = hud::sourceOnAir(m_replay->state(), m_replay->now(), inReplay, m_sourceOnAir);
    }
    if (std::exchange(m_sourceOnAir, onAir) != onAir)
        Q_EMIT sourceOnAirChanged();
}

void Outputs::addState(const QList<Event> &events)
{
    follow();
    const Moment now = m_live.now();
    PastState next{now, m_live.state(), m_followed, {}};
    if (m_past.size() > 1 && !keepsLastState(now)) {
        next.events = std::move(m_past.back().events);
        m_past.pop_back();
    }
    if (m_longestDelay > Moment()) {
        for (const Event &event : events) {
            // Meter events only repeat what the state says, and would be most of the memory.
            if (!std::holds_alternative<MeterEvent>(event.what))
                next.events.append(event);
        }
    }
    m_past.push_back(std::move(next));
    Q_EMIT stateAdded(events);
    // Only now, when every output has had the events of the states that are dropped.
    while (m_past.size() > 1 && m_past[1].at <= now - m_longestDelay)
        m_past.pop_front();
}

/// Past states are spaced so that neither a long delay nor a heavy state costs more memory. Where
/// one is left out, the picture before it stays for longer, so nothing is ever shown early.
bool Outputs::keepsLastState(Moment now) const
{
    constexpr int MostStates = 1800;
    constexpr double WeightPerDelay = 128 << 20;
    const PastState &last = m_past.back();
    const PastState &before = m_past.at(m_past.size() - 2);
    const Moment spacing = std::max<Moment>(16ms, m_longestDelay / MostStates);
    if (last.at / spacing == now / spacing)
        return false;
    const qint64 weight = weightBeyond(last.state, before.state) + last.events.weight();
    return double(weight) / WeightPerDelay * toSeconds(m_longestDelay)
           <= toSeconds(now - before.at);
}

} // namespace hud
