#pragma once

#include "preferences.h"

#include <QRect>

class QScreen;
class QWindow;

// Windows come back on their screen, or on one that exists.
namespace WindowPlace {

/// Shows a window where it was under that name, and keeps its place from now on.
void show(QWindow &window, Preferences &preferences, const QString &name, bool isMinimized = false);

/// The screen kept under that name if it is there, else the primary one.
QScreen *screen(const Preferences &preferences, const QString &name);
void setScreen(Preferences &preferences, const QString &name, const QScreen &screen);

/// A rectangle that counts from a screen's corner, moved and shrunk to lie within `available`.
QRect fitted(QRect place, const QRect &available);

} // namespace WindowPlace
