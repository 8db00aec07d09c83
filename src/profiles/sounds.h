#pragma once

#include <QStringList>

namespace hud {

const QStringList &soundNames();

/// An alert's sound as a WAV file. It is synthesised, so that the window and the pages play the
/// same one and no audio has to ship.
QByteArray soundFile(const QString &name);

} // namespace hud
