#include "cs2effects.h"

#include "cs2weapons.h"

#include <array>

namespace hud::cs2 {
namespace {

struct Entry
{
    const char *tag;
    const char *name;
    const char *description;
    const char *icon;
    const char *kind;
    const char *timeStyle = nullptr; ///< Only timers have one.
};

// clang-format off
/// In the order in which they are drawn.
constexpr std::array Entries{
    Entry{"Bomb.Planted", "Bomb", "The bomb is planted.", "bomb", "debuff", "tenths"},
    Entry{"Bomb.Defusing", "Defusing", "The bomb is being defused.", "hourglass", "buff", "tenths"},
    Entry{"Bomb.TooLate", "Too late", "The bomb explodes before the defuse ends.", "flame", "debuff"},
    Entry{"Bomb.Planting", "Planting", "The bomb is being planted.", "bomb", "neutral", "tenths"},
    Entry{"Phase.Warmup", "Warm-up", "The match has not begun.", "clock", "neutral", "clock"},
    Entry{"Phase.Freezetime", "Buy time", "Nobody can move yet.", "coin", "neutral", "clock"},
    Entry{"Phase.Live", "Round", "The round is being played.", "clock", "neutral", "clock"},
    Entry{"Phase.Over", "Round over", "The round is decided.", "flag", "neutral", "clock"},
    Entry{"Phase.Timeout", "Timeout", "A team has called a timeout.", "hourglass", "neutral", "clock"},
    Entry{"Phase.Paused", "Paused", "The match is paused.", "hourglass", "neutral", "clock"},
    Entry{"Status.Flashed", "Flashed", "Blinded by a flashbang.", "eye-off", "debuff"},
    Entry{"Status.Burning", "Burning", "Standing in fire.", "flame", "debuff"},
    Entry{"Status.Smoked", "Smoked", "Inside a smoke.", "cloud", "debuff"},
    Entry{"Gear.Bomb", "Has the bomb", "Carries the bomb.", "bomb", "buff"},
    Entry{"Gear.DefuseKit", "Defuse kit", "Defuses in half the time.", "bag", "buff"},
    Entry{"Gear.Helmet", "Helmet", "Armour covers the head too.", "helmet", "buff"},
    Entry{"Status.Reloading", "Reloading", "Cannot fire yet.", "ammo", "neutral"},
};
// clang-format on

} // namespace

QJsonObject effectTagged(const QString &tag)
{
    return {{u"tags"_s, QJsonArray{QString("Cs2."_L1 + tag)}}};
}

QJsonArray effectEntries()
{
    QJsonArray entries;
    for (const Entry &entry : Entries) {
        QJsonObject ui{{u"tag"_s, QString("Cs2."_L1 + QLatin1StringView(entry.tag))},
                       {u"name"_s, QLatin1StringView(entry.name)},
                       {u"description"_s, QLatin1StringView(entry.description)},
                       {u"icon"_s, QLatin1StringView(entry.icon)},
                       {u"kind"_s, QLatin1StringView(entry.kind)},
                       {u"priority"_s, qint64(Entries.size()) - entries.size()},
                       {u"showElapsed"_s, entry.timeStyle != nullptr}};
        if (entry.timeStyle)
            ui["timeStyle"_L1] = QLatin1StringView(entry.timeStyle);
        entries.append(ui);
    }
    return entries;
}

QJsonArray statusEffects(const QJsonObject &player)
{
    const QJsonObject state = player["state"_L1].toObject();
    QJsonArray effects;
    const auto addIf = [&](bool isOn, const QString &tag) {
        if (isOn)
            effects.append(effectTagged(tag));
    };
    // These three are intensities, on scales that have changed between versions.
    addIf(state["flashed"_L1].toDouble() > 0, u"Status.Flashed"_s);
    addIf(state["burning"_L1].toDouble() > 0, u"Status.Burning"_s);
    addIf(state["smoked"_L1].toDouble() > 0, u"Status.Smoked"_s);
    addIf(heldWeapon(player).value("state"_L1) == "reloading"_L1, u"Status.Reloading"_s);
    addIf(carriesBomb(player), u"Gear.Bomb"_s);
    addIf(state["defusekit"_L1].toBool(), u"Gear.DefuseKit"_s);
    addIf(state["helmet"_L1].toBool(), u"Gear.Helmet"_s);
    return effects;
}

} // namespace hud::cs2
