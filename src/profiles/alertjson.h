#pragma once

#include "hud/alertrule.h"
#include "protocol/field.h"

namespace hud {

AlertRule readAlert(const Field &item);
QJsonObject writeAlert(const AlertRule &rule);

} // namespace hud
