#include "demopreview.h"

namespace {

/// Far enough in that every widget has something to show.
void skipOpening(hud::DemoFight &fight, hud::LiveState &liveState)
{
    constexpr int OpeningTicks = 40;
    hud::Sender sender;
    for (int tick = 0; tick < OpeningTicks; ++tick)
        liveState.push(sender, fight.next());
}

} // namespace

DemoPreview::DemoPreview(const std::function<hud::Moment()> &clock, HudModel &hudModel)
    : m_hudModel(hudModel)
    , m_liveState(clock)
{
    skipOpening(m_fight, m_liveState);
    m_outputs.setChoice({});
    connect(&m_output, &hud::Output::changed, this,
            [this](const QList<hud::Event> &events, hud::ViewUpdater::Countdowns countdowns) {
                m_hudModel.show(m_output.frame(), events, countdowns);
            });
    connect(&m_tick, &QTimer::timeout, this, [this] {
        hud::Sender sender;
        m_liveState.push(sender, m_fight.next());
    });
    m_tick.start(hud::DemoFight::Tick);
}

void DemoPreview::setProfile(hud::Library library, const QString &profile)
{
    hud::Profile shown = library.profiles.value(profile);
    shown.overlay.delay = {};
    library.profiles = {{profile, shown}};
    library.chosen = profile;
    m_outputs.setLibrary(library);
}

hud::State DemoPreview::sample()
{
    hud::DemoFight fight;
    hud::LiveState liveState([] { return hud::Moment(); });
    skipOpening(fight, liveState);
    return liveState.state();
}
