#pragma once

#include "net/tokens.h"

#include <QUrlQuery>

// The local file for OBS. It holds the overlay token, so only its owner may read it. OBS cannot
// pass parameters to a local file, so it holds those too. All here throw FileError.

/// With the overlay token, or with none for an address that is shown on screen.
QString overlayAddress(quint16 port, const QUrlQuery &parameters, const QByteArray &token);

void writeLoader(const QString &path, quint16 port, const QUrlQuery &parameters);
/// Writes the window's own file for those parameters, and returns its path.
QString keepLoader(quint16 port, const QUrlQuery &parameters);

/// Renews a token, in the window's files too.
QByteArray renewToken(hud::Access access);
