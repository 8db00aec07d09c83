#pragma once

#include "hud/actorfacts.h"

#include <QStringList>

#include <span>
#include <string_view>

// Every field that a message or a recording's line may have. Warnings of unknown fields and the
// anonymizer both work from this one description.
namespace hud {

struct Shape;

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
