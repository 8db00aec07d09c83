#pragma once

#include "values.h"

#include <QVarLengthArray>

// The values that each part of the state has, by the names that testers see.
namespace hud {

using Fields = QVarLengthArray<std::pair<QString, Value>, 16>;

struct PlacedMeter
{
    const Meter *meter;
    qsizetype index;

    bool operator==(const PlacedMeter &other) const
    {
        return index == other.index && *meter == *other.meter;
    }
};

Fields fieldsOf(const Source &source);
/// Far quicker than making and comparing them.
bool haveSameFields(const Source &a, const Source &b);
Fields fieldsOf(const Actor &actor);
Fields fieldsOf(const Slot &slot);
Fields fieldsOf(const Timer &timer);
Fields fieldsOf(const Team &team);
Fields fieldsOf(const Match &match);
Fields fieldsOf(const Pet &pet);
/// Nearly every change of a meter is of this kind. Both then have a fill.
bool differOnlyInFill(const PlacedMeter &a, const PlacedMeter &b);
Fields fieldsOf(const PlacedMeter &placed);
Fields fieldsOf(const QList<Effect> &sameTag);
Fields fieldsOf(const BarSpec &bar);

} // namespace hud
