#pragma once

#include "field.h"

// The parts of a source as a snapshot holds them: what was sent, and what Hudscope inferred.
// Readers throw DecodeError.
namespace hud {

QJsonObject encodeActor(const Actor &actor);
/// `time` is the source's, as below.
Actor decodeActor(const Field &item, double time, Remarks &remarks);

QJsonObject encodeMatch(const Match &match);
Match decodeMatch(const Field &stored, double time, Remarks &remarks);

/// Its fields lie in the snapshot's `state` itself.
void encodePast(const RecentPast &past, QJsonObject &state);
RecentPast decodePast(const Field &state, Remarks &remarks);

/// A reading of a game's clock, or a span of it.
std::optional<double> readGameTime(const Field &field);

} // namespace hud
