#pragma once

#include "hud/profile.h"

#include <QJsonObject>

namespace hud {

constexpr int ProfileFormat = 3;
constexpr Moment LongestDelay = 300s;

/// What is left out has its default. Throws DecodeError.
Profile readProfile(const QJsonObject &document);
/// With every field, so that an editor finds a value at each place.
QJsonObject writeProfile(const Profile &profile);

/// The same profile with every field, and with the unknown ones kept. Throws DecodeError.
QJsonObject completeProfile(const QJsonObject &document);

/// The same profile without what equals its default, as it is stored. A list with any change in it
/// stays, each item with only its own changes.
QJsonObject changesIn(const QJsonObject &document);

} // namespace hud
