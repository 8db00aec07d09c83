#pragma once

#include "message.h"

namespace hud {

/// The limit that a well-formed message would take the state over, if any: one on what builds up
/// over several messages, or on the weight of it all. `bytes` is the length of the message's text.
std::optional<Complaint> exceededLimit(const State &state, const QString &sourceId,
                                       const Message &message, qsizetype bytes);

/// No byte of a message adds more weight than this, apart from what each actor, a match and
/// the names of attributes' parts count for.
constexpr qint64 MostWeightPerByte = 128;

} // namespace hud
