#pragma once

#include <QStringList>

#include <span>
#include <string_view>

// Every field that a message or a recording's line may have. Warnings of unknown fields and the
// anonymizer both work from this one description.
namespace hud {

struct Shape;

/// What a field's text may tell about people.
enum class Holds {
    Code,       ///< No text, or a name that the game's code chose, such as a tag.
    Identity,   ///< The id or the name of a character, a player, a group or a pet.
    Id,         ///< The id of anything else, which may be made from an identity.
    Label,      ///< A name on screen.
    FreeText,   ///< Anything at all.
    Attributes, ///< Numbers under names of the game's choice.
};

struct Key
{
    constexpr Key(const char *name, Holds holds = Holds::Code)
        : name(name)
        , holds(holds)
    {
    }

    /// For an object, or a list of them.
    constexpr Key(const char *name, const Shape &inner)
        : name(name)
        , inner(&inner)
    {
    }

    std::string_view name;
    Holds holds = Holds::Code;
    const Shape *inner = nullptr;
};

struct Shape
{
    std::span<const Key> ownKeys;
    std::span<const Key> sharedKeys;

    const Key *find(std::string_view name) const;
    const Key *find(const QString &name) const { return find(name.toStdString()); }
    QStringList names() const;
};

/// The types that a game may send.
const QStringList &messageTypes();

/// Of a message or a line of that type. An unknown type has only the common fields.
const Shape &shapeOf(const QString &type);

} // namespace hud
