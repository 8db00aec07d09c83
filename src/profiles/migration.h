#pragma once

#include "documentfolder.h"

namespace hud {

/// A profile of any released format, in the current one. Format 1 held every default of its day,
/// so what equals those counts as never changed.
QJsonObject migrateProfile(QJsonObject document);

/// Profiles as they are stored: migrated when read, and written with only their changes.
DocumentFormat profileFiles();

} // namespace hud
