#pragma once

#include "field.h"

// Slots, the match and events, each read and written in one place.
namespace hud {

/// Throws DecodeError.
QList<Slot> readSlots(const Field &list, Remarks &remarks);
QJsonObject writeSlot(const Slot &slot);

/// Nothing if no field of a match is sent and fits.
std::optional<MatchUpdate> readMatch(const Field &root, Remarks &remarks);
/// Without its attributes.
QJsonObject writeTeam(const Team &team);
QJsonObject writeTimer(const Timer &timer);

/// Nothing without a `kind` that fits.
std::optional<GameEvent> readEvent(const Field &root, Remarks &remarks);
QJsonObject writeEvent(const GameEvent &event);

} // namespace hud
