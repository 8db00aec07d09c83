#include "studio.h"

#include "hud/weight.h"

namespace hud {

Studio::Studio(Feed &live, Library library, QObject *parent)
    : QObject(parent)
    , m_live(live)
{
    m_staleness.setSingleShot(true);
    m_staleness.setTimerType(Qt::PreciseTimer);
    connect(&m_staleness, &QTimer::timeout, this, [this] { take({}); });
    connect(&live, &Feed::advanced, this, &Studio::take);
    connect(&live, &Feed::jumped, this, [this] { take({}); });
    setLibrary(std::move(library));
    take({});
}

void Studio::setReplay(Feed *replay)
{
    if (m_replay == replay)
        return;
    if (m_replay)
        m_replay->disconnect(this);
    m_replay = replay;
    if (replay) {
        connect(replay, &Feed::advanced, this, &Studio::follow);
        connect(replay, &Feed::jumped, this, &Studio::follow);
    }
    follow();
    Q_EMIT rearranged();
}

void Studio::setLibrary(Library library)
{
    m_library = std::move(library);
    m_longestDelay = {};
    for (const Profile &profile : std::as_const(m_library.profiles))
        m_longestDelay = std::max(m_longestDelay, profile.overlay.delay);
    Q_EMIT rearranged();
}

void Studio::setChoice(const AirChoice &choice)
{
    m_choice = choice;
    take({});
    Q_EMIT rearranged();
}

void Studio::follow()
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

void Studio::take(const QList<Event> &events)
{
    follow();
    const Moment now = m_live.now();
    Take next{now, m_live.state(), m_followed, {}};
    if (m_takes.size() > 1 && !keepsLastTake(now)) {
        next.events = std::move(m_takes.back().events);
        m_takes.pop_back();
    }
    if (m_longestDelay > Moment()) {
        for (const Event &event : events) {
            // Meter events only repeat what the state says, and would be most of the memory.
            if (!std::holds_alternative<MeterEvent>(event.what))
                next.events.append(event);
        }
    }
    m_takes.push_back(std::move(next));
    Q_EMIT took(events);
    // Only now, when every audience has had the events of the takes that go.
    while (m_takes.size() > 1 && m_takes[1].at <= now - m_longestDelay)
        m_takes.pop_front();
}

/// Takes are spaced so that neither a long delay nor a heavy state costs more memory. Where one is
/// left out, the picture before it stays for longer, so nothing is ever shown early.
bool Studio::keepsLastTake(Moment now) const
{
    constexpr int MostTakes = 1800;
    constexpr double WeightPerDelay = 128 << 20;
    const Take &last = m_takes.back();
    const Take &before = m_takes.at(m_takes.size() - 2);
    const Moment spacing = std::max<Moment>(16ms, m_longestDelay / MostTakes);
    if (last.at / spacing == now / spacing)
        return false;
    const qint64 weight = weightBeyond(last.state, before.state) + last.events.weight();
    return double(weight) / WeightPerDelay * toSeconds(m_longestDelay)
           <= toSeconds(now - before.at);
}

} // namespace hud
