#pragma once

#include "hud/events.h"
#include "message.h"

namespace hud {

/// Whether the message brings its source into being if it does not exist.
bool createsSource(const Message &message);

/// Applies a message that is within the limits, and reports what it did if `deltas` is given.
void applyMessage(State &state, const QString &sourceId, const Message &message, Moment now,
                  QList<Delta> *deltas);

void markRefused(State &state, const QString &sourceId, Moment now);
void forgetEverything(State &state, QList<Delta> *deltas);
void markDisconnected(State &state, const QString &sourceId, Moment now, QList<Delta> *deltas);

/// The source to forget in favour of a new one: the one silent longest that `mayGo`.
template<typename MayGo>
const Source *sourceToEvict(const State &state, MayGo mayGo)
{
    const Source *oldest = nullptr;
    for (const Source &source : state.sources) {
        if (mayGo(source) && (!oldest || source.lastMessageAt < oldest->lastMessageAt))
            oldest = &source;
    }
    return oldest;
}

} // namespace hud
