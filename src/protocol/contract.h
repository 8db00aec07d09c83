#pragma once

#include <QtGlobal>

/// The limits of the public contract.
namespace hud::limits {

constexpr int Protocol = 1;
constexpr int RecordingFormat = 1;

constexpr qsizetype MessageBytes = qsizetype(4) * 1024 * 1024;
constexpr int Nesting = 32;
constexpr qsizetype StringCharacters = 4096;
constexpr qsizetype Connections = 128;
constexpr qsizetype Sources = 64;
constexpr qsizetype Actors = 2048;
/// So many messages of one frame reach the screen together. More may take turns with other senders.
constexpr qsizetype MessagesTogether = Actors;
constexpr qsizetype Meters = 256;
constexpr qsizetype Segments = 64;
constexpr qsizetype Effects = 1024;
constexpr qsizetype Attributes = 4096;
constexpr qsizetype Bars = 256;
constexpr qsizetype EffectEntries = 20000;
constexpr qsizetype Slots = 128;
constexpr qsizetype Teams = 64;
constexpr qsizetype Timers = 64;
constexpr qsizetype MatchAttributes = 256;    ///< Of the match, and of each team.
constexpr qsizetype PartNameCharacters = 256; ///< Of a name such as `Position.x`.

// On what the limits above allow in sum, as hud/weight.h counts it.
constexpr qint64 SourceWeight = qint64(64) << 20;
constexpr qint64 MatchWeight = qint64(512) << 10;
/// A source can always weigh this much. Beyond that, all of them draw on `SharedWeight`.
constexpr qint64 AssuredWeight = qint64(1) << 20;
constexpr qint64 SharedWeight = qint64(128) << 20;
/// For the console's effects, for its bars, and for all the scripts' layers.
constexpr qint64 LocalWeight = qint64(16) << 20;

} // namespace hud::limits
