#pragma once

#include <QString>

/// Writes a new recording of ten characters in a fight, at 300 small updates a second. It is the
/// same every time. Throws hud::FileError.
void generateRecording(const QString &path, qint64 messages);
