#pragma once

#include "link/tokens.h"

// The local file for OBS. It holds the watch token, so only its owner may read it.

/// Where the window keeps one.
QString loaderPath();

/// Throws FileError.
void writeLoader(const QString &path, quint16 port);

/// Renews a token, in the window's local file too. Throws FileError.
QByteArray renewToken(hud::Access access);
