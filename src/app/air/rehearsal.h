#pragma once

#include "games/demo.h"
#include "models/hud/stagemodel.h"
#include "net/hubfeed.h"
#include "output/channel.h"

/// The demo on a stage, for editing while nothing is on air. It has a hub of its own, so no page,
/// window or recording gets any of it.
class Rehearsal : public QObject
{
    Q_OBJECT

public:
    Rehearsal(const std::function<hud::Moment()> &clock, StageModel &stage);

    /// Shows the library's profile of that name, without its delay.
    void wear(hud::Library library, const QString &profile);

    /// The demo some way into its fight.
    static hud::State sample();

private:
    void show();

    StageModel &m_stage;
    hud::DemoFight m_fight;
    hud::Hub m_hub;
    hud::HubFeed m_feed{m_hub};
    hud::Studio m_studio{m_feed, {}};
    hud::Channel m_channel{m_studio, {.source = hud::DemoFight::Source}};
    QTimer m_tick;
};
