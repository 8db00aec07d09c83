#include "rehearsal.h"

namespace {

/// Far enough in that every widget has something to show.
void skipOpening(hud::DemoFight &fight, hud::Hub &hub)
{
    constexpr int OpeningTicks = 40;
    hud::Sender sender;
    for (int tick = 0; tick < OpeningTicks; ++tick)
        hub.push(sender, fight.next());
}

} // namespace

Rehearsal::Rehearsal(const std::function<hud::Moment()> &clock, StageModel &stage)
    : m_stage(stage)
    , m_hub(clock)
{
    skipOpening(m_fight, m_hub);
    m_studio.setChoice({});
    connect(&m_channel, &hud::Channel::changed, this, &Rehearsal::show);
    connect(&m_tick, &QTimer::timeout, this, [this] {
        hud::Sender sender;
        m_hub.push(sender, m_fight.next());
    });
    m_tick.start(hud::DemoFight::Tick);
}

void Rehearsal::wear(hud::Library library, const QString &profile)
{
    hud::Profile shown = library.profiles.value(profile);
    shown.overlay.delay = {};
    library.profiles = {{profile, shown}};
    library.chosen = profile;
    m_studio.setLibrary(library);
}

hud::State Rehearsal::sample()
{
    hud::DemoFight fight;
    hud::Hub hub([] { return hud::Moment(); });
    skipOpening(fight, hub);
    return hub.state();
}

void Rehearsal::show()
{
    m_stage.show(m_channel.look(), m_channel.overlayScene());
}
