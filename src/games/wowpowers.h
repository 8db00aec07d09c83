#pragma once

#include <array>
#include <string_view>

namespace hud::wow {

struct PowerKind
{
    int type;
    std::string_view attribute;
    std::string_view name;
    std::string_view icon;
    std::string_view color;
    int scale = 1; ///< How many of the log's units make one of those that the game shows.
};

/// In the order of their bars: what a class spends, then what it builds up.
inline constexpr std::array PowerKinds{
    PowerKind{0, "Mana", "Mana", "drop", "mana"},
    PowerKind{1, "Rage", "Rage", "flame", "#e8743b", 10},
    PowerKind{2, "Focus", "Focus", "target", "#f0a05a"},
    PowerKind{3, "Energy", "Energy", "bolt", "#ecd444"},
    PowerKind{6, "RunicPower", "Runic power", "snowflake", "#3cc8e6", 10},
    PowerKind{8, "AstralPower", "Astral power", "moon", "#8c9cf5", 10},
    PowerKind{11, "Maelstrom", "Maelstrom", "wind", "#3c96e6"},
    PowerKind{13, "Insanity", "Insanity", "brain", "#a06ce6", 100},
    PowerKind{17, "Fury", "Fury", "flame", "#c864f0"},
    PowerKind{4, "ComboPoints", "Combo points", "sword", "warning"},
    PowerKind{5, "Runes", "Runes", "hex", "#9aa8c0"},
    PowerKind{7, "SoulShards", "Soul shards", "gem", "#b482dc", 10},
    PowerKind{9, "HolyPower", "Holy power", "sun", "#f0dc8c"},
    PowerKind{12, "Chi", "Chi", "leaf", "#82e6c8"},
    PowerKind{16, "ArcaneCharges", "Arcane charges", "sparkles", "#8c78fa"},
    PowerKind{19, "Essence", "Essence", "star", "#64c8be"},
};

} // namespace hud::wow
