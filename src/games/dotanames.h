#pragma once

#include "hud/basics.h"

// Dota 2 posts internal names, some of them many years older than the names that players see.
namespace hud::dota {

/// "Shadow Fiend" for `npc_dota_hero_nevermore`.
QString heroName(const QString &internalName);

/// `dota2:hero:nevermore` for the same.
QString heroPicture(const QString &internalName);

/// A name for an ability, item or modifier, without the prefix of its kind or of its hero.
QString thingName(const QString &internalName, const QString &internalHeroName);

} // namespace hud::dota
