#include "dotanames.h"

#include "gsifields.h"

#include <QHash>

namespace hud::dota {
namespace {

QString shortHeroName(const QString &internalName)
{
    return withoutPrefix(internalName, u"npc_dota_hero_"_s);
}

} // namespace

QString heroName(const QString &internalName)
{
    static const QHash<QString, QString> renamed{
        {u"abyssal_underlord"_s, u"Underlord"_s},
        {u"antimage"_s, u"Anti-Mage"_s},
        {u"centaur"_s, u"Centaur Warrunner"_s},
        {u"doom_bringer"_s, u"Doom"_s},
        {u"furion"_s, u"Nature's Prophet"_s},
        {u"life_stealer"_s, u"Lifestealer"_s},
        {u"magnataur"_s, u"Magnus"_s},
        {u"necrolyte"_s, u"Necrophos"_s},
        {u"nevermore"_s, u"Shadow Fiend"_s},
        {u"obsidian_destroyer"_s, u"Outworld Destroyer"_s},
        {u"queenofpain"_s, u"Queen of Pain"_s},
        {u"rattletrap"_s, u"Clockwerk"_s},
        {u"shredder"_s, u"Timbersaw"_s},
        {u"skeleton_king"_s, u"Wraith King"_s},
        {u"treant"_s, u"Treant Protector"_s},
        {u"vengefulspirit"_s, u"Vengeful Spirit"_s},
        {u"windrunner"_s, u"Windranger"_s},
        {u"wisp"_s, u"Io"_s},
        {u"zuus"_s, u"Zeus"_s},
    };
    const QString name = shortHeroName(internalName);
    return renamed.value(name, titleCase(name));
}

QString heroPicture(const QString &internalName)
{
    return pictureName(u"dota2:hero"_s, shortHeroName(internalName));
}

QString thingName(const QString &internalName, const QString &internalHeroName)
{
    static const QHash<QString, QString> renamed{
        {u"item_blink"_s, u"Blink Dagger"_s},        {u"item_cyclone"_s, u"Eul's Scepter"_s},
        {u"item_famango"_s, u"Healing Lotus"_s},     {u"item_ghost"_s, u"Ghost Scepter"_s},
        {u"item_manta"_s, u"Manta Style"_s},         {u"item_orchid"_s, u"Orchid Malevolence"_s},
        {u"item_pogo_stick"_s, u"Tumbler's Toy"_s},  {u"item_refresher"_s, u"Refresher Orb"_s},
        {u"item_sheepstick"_s, u"Scythe of Vyse"_s}, {u"item_sphere"_s, u"Linken's Sphere"_s},
        {u"item_tpscroll"_s, u"Town Portal"_s},      {u"item_travel_boots"_s, u"Boots of Travel"_s},
        {u"lion_impale"_s, u"Earth Spike"_s},        {u"lion_voodoo"_s, u"Hex"_s},
    };
    QString name = withoutPrefix(internalName, u"modifier_"_s);
    if (const auto known = renamed.constFind(name); known != renamed.constEnd())
        return *known;
    name = withoutPrefix(withoutPrefix(name, u"item_"_s), shortHeroName(internalHeroName) + u'_');
    return titleCase(name);
}

} // namespace hud::dota
