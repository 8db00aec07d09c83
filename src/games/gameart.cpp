#include "gameart.h"

#include "hud/basics.h"

namespace hud {

GameArt dotaArt()
{
    const QString suffix = u"_png.vtex_c"_s;
    return {
        .archive = u"game/dota/pak01_dir.vpk"_s,
        .families = {{u"dota2:hero:"_s, u"panorama/images/heroes/npc_dota_hero_"_s, suffix,
                      u"npc_dota_hero_"_s},
                     {u"dota2:ability:"_s, u"panorama/images/spellicons/"_s, suffix,
                      u"dota_tooltip_ability_"_s},
                     {u"dota2:item:"_s, u"panorama/images/items/"_s, suffix,
                      u"dota_tooltip_ability_item_"_s}},
        .translations = {u"resource/localization/dota_%1.txt"_s,
                         u"resource/localization/abilities_%1.txt"_s},
        .descriptionSuffix = u"_description"_s,
    };
}

GameArt counterStrikeArt()
{
    return {
        .archive = u"game/csgo/pak01_dir.vpk"_s,
        .families = {{u"cs2:weapon:"_s,
                      u"panorama/images/icons/equipment/"_s,
                      u".vsvg_c"_s,
                      u"sfui_wpnhud_"_s,
                      {{u"cz75"_s, u"cz75a"_s},
                       {u"glock18"_s, u"glock"_s},
                       {u"knife_falchion_advanced"_s, u"knife_falchion"_s},
                       {u"knifebayonet"_s, u"bayonet"_s},
                       {u"knifecss"_s, u"knife_css"_s},
                       {u"knifeflip"_s, u"knife_flip"_s},
                       {u"knifegut"_s, u"knife_gut"_s},
                       {u"knifekaram"_s, u"knife_karambit"_s},
                       {u"knifem9"_s, u"knife_m9_bayonet"_s},
                       {u"knifetactical"_s, u"knife_tactical"_s}}}},
        .translations = {u"resource/csgo_%1.txt"_s},
    };
}

} // namespace hud
