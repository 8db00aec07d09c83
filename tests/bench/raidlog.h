#pragma once

#include <QString>

/// Writes a new World of Warcraft combat log of a raid, which is the same every time. Throws
/// hud::FileError.
void generateRaidLog(const QString &path, qint64 megabytes);
