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
constexpr qsizetype Meters = 256;
constexpr qsizetype Segments = 64;
constexpr qsizetype Effects = 1024;
constexpr qsizetype Attributes = 4096;
constexpr qsizetype Bars = 256;
constexpr qsizetype EffectEntries = 20000;

} // namespace hud::limits
