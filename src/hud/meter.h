#pragma once

#include "color.h"

namespace hud {

/// One band of a meter. Bands overlap: each starts at the left edge.
struct Segment
{
    std::optional<double> value;
    std::optional<Rgba> color;

    bool operator==(const Segment &) const = default;
};

struct Meter
{
    QString id;
    QString res; ///< Empty while the meter is nameless. Not a key.
    QString name;
    QList<Segment> segments;

    /// The number shown, which is the first segment's.
    std::optional<double> value() const;
    /// A null filter takes every meter; any other is a substring that a nameless meter lacks.
    bool matches(const QString &filter) const;
    bool isHealth() const;
    QString label() const;
    /// The theme role for segments that bring no colour.
    QString colorRole() const;

    /// Whether it is known to be there only for a while, as the bars of a mount are.
    bool comesAndGoes() const;

    bool operator==(const Meter &) const = default;
};

/// The meters as drawn, with every value in 0..1.
QList<Meter> clamped(QList<Meter> meters);

struct MeterEvent
{
    enum Kind { Added, Removed, Changed };

    Kind kind = Added;
    Meter meter;

    bool operator==(const MeterEvent &) const = default;
};

/// Removals first, then the rest in layout order. Only a difference in segments is a change.
QList<MeterEvent> meterEvents(const QList<Meter> &before, const QList<Meter> &after);

} // namespace hud
