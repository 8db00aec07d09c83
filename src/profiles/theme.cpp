#include "theme.h"

#include "document.h"
#include "protocol/sections.h"
#include "settingjson.h"

namespace hud {
namespace {

QJsonObject builtInDocument(const QString &name)
{
    return shippedDocument(u":/themes/%1.json"_s.arg(name));
}

const QStringList &themeRoles()
{
    static const QStringList roles = builtInDocument(u"dark"_s)["colors"_L1].toObject().keys();
    return roles;
}

} // namespace

const QStringList &builtInThemeNames()
{
    static const QStringList names{u"dark"_s,  u"light"_s,  u"high-contrast"_s, u"color-blind"_s,
                                   u"arena"_s, u"legend"_s, u"bubble"_s};
    return names;
}

Theme builtInTheme(const QString &name)
{
    const Field document(builtInDocument(builtInThemeNames().contains(name) ? name : u"dark"_s));
    return {readColors(document["colors"_L1]), readLook(document["look"_L1])};
}

Theme readTheme(const QJsonObject &document)
{
    const Field root(document);
    checkHeader(root, "theme"_L1, ThemeFormat);
    Theme theme = builtInTheme(
        builtInThemeNames().at(root["base"_L1].choice(builtInThemeNames()).value_or(0)));
    theme.colors.insert(readColors(root["colors"_L1]));
    theme.look = mergedLook(theme.look, readLook(root["look"_L1]));
    return theme;
}

QJsonObject writeTheme(const Theme &theme)
{
    return {{u"type"_s, u"theme"_s},
            {u"format"_s, ThemeFormat},
            {u"colors"_s, writeColors(theme.colors)},
            {u"look"_s, writeLook(theme.look)}};
}

Colors readColors(const Field &object)
{
    Colors colors;
    if (!object.isSent())
        return colors;
    object.forEachMember([&](const QString &role, const Field &member) {
        if (!themeRoles().contains(role))
            member.refuse(u"is no colour role; there are %1"_s.arg(themeRoles().join(", "_L1)));
        if (const std::optional<Rgba> color = readColor(member))
            colors.insert(role, *color);
    });
    return colors;
}

QJsonObject writeColors(const Colors &colors)
{
    QJsonObject json;
    for (auto it = colors.begin(); it != colors.end(); ++it)
        json.insert(it.key(), it->text());
    return json;
}

} // namespace hud
