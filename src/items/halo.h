#pragma once

#include <QImage>

/// The image over an outline of its shapes, which keeps them legible on any footage.
QImage withHalo(const QImage &image, QColor color, int radius);
