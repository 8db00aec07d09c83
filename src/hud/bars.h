#pragma once

#include "attributes.h"
#include "color.h"
#include "hidden.h"

#include <span>

namespace hud {

/// An attribute bar as a profile, a game or the console declares it.
struct BarSpec
{
    QString id;
    QString attribute;
    QString maxAttribute;
    std::optional<double> maxValue;
    QString name;
    QString icon;
    Paint paint;
    double priority = 0;
    bool hideWithoutAttribute = true;
    bool looseNames = false; ///< Typed in the console, where `Set.Stamina` finds `Stamina`.

    bool operator==(const BarSpec &) const = default;
};

/// An attribute bar as shown. Without a maximum only the number shows.
struct Bar
{
    BarSpec spec;
    std::optional<double> value;
    std::optional<double> max;

    std::optional<double> fraction() const;

    bool operator==(const Bar &) const = default;
};

struct BarList
{
    QList<Bar> bars;
    QList<Hidden> hidden;

    bool operator==(const BarList &) const = default;
};

/// Its value, and its maximum if that is above zero.
std::pair<std::optional<double>, std::optional<double>> readBarValues(const BarSpec &spec,
                                                                      const Attributes &attributes);

/// Stacks the layers, where a bar takes the place of an earlier one with its id, and sorts them.
BarList buildBars(std::span<const QList<BarSpec>> layers, const Attributes &attributes);

} // namespace hud
