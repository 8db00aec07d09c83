#pragma once

#include "hud/layout.h"
#include "protocol/field.h"

namespace hud {

constexpr double NarrowestWidget = 40;
constexpr double WidestWidget = 4000;
constexpr double SmallestScale = 0.25;
constexpr double LargestScale = 8;

Widget readWidget(const Field &item);
QJsonObject writeWidget(const Widget &widget);

OverlayOptions readOverlayOptions(const Field &object);
QJsonObject writeOverlayOptions(const OverlayOptions &options);

} // namespace hud
