#pragma once

#include "scenario.h"

#include "games/gsi.h"

/// A game that posts its state.
class GsiScenario : public Scenario
{
public:
    GsiScenario() = default;
    /// The script's steps are the sections of one post each, or a wait.
    GsiScenario(int appId, const QByteArray &script);

    void post(const QJsonObject &body);

    hud::GsiInput input;
    /// What the adapter sent for the latest post, and every `event` so far.
    QJsonArray latest;
    QJsonArray events;
};

namespace table {

/// `field` narrows the check to one field of the source.
void checkPosts(int appId, const char *field = nullptr);
/// Each event is expected as its kind, `actor`, `by` and `text`, with `;` between two.
void checkEvents(int appId);

} // namespace table
