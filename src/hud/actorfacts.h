#pragma once

#include <QString>

#include <array>
#include <string_view>
#include <variant>

namespace hud {

/// What a field's text may tell about people.
enum class Holds {
    Code,       ///< No text, or a name that the game's code chose, such as a tag.
    Identity,   ///< The id or the name of a character, a player, a group or a pet.
    Id,         ///< The id of anything else, which may be made from an identity.
    Label,      ///< A name on screen.
    FreeText,   ///< Anything at all.
    Attributes, ///< Numbers under names of the game's choice.
};

/// The fields of an actor that are one text or one flag.
struct ActorFacts
{
    QString name;
    QString player; ///< The person behind the character.
    QString group;
    bool dead = false;

    bool operator==(const ActorFacts &) const = default;
};

struct ActorFact
{
    std::string_view key;
    std::variant<QString ActorFacts::*, bool ActorFacts::*> member;
    Holds holds = Holds::Code;
};

/// Decoding, snapshots, the weight, the view's JSON, the inspector, CSV, the anonymizer and Lua all
/// work from this.
inline constexpr std::array ActorFactTable{
    ActorFact{"name", &ActorFacts::name, Holds::Identity},
    ActorFact{"player", &ActorFacts::player, Holds::Identity},
    ActorFact{"group", &ActorFacts::group, Holds::Identity},
    ActorFact{"dead", &ActorFacts::dead},
};

/// Calls `visit(position, key, member)` for each row of the table.
template<typename Visit>
void forEachActorFact(Visit visit)
{
    for (size_t i = 0; i < ActorFactTable.size(); ++i) {
        const ActorFact &fact = ActorFactTable[i];
        const QLatin1StringView key(fact.key.data(), qsizetype(fact.key.size()));
        std::visit([&](auto member) { visit(i, key, member); }, fact.member);
    }
}

} // namespace hud
