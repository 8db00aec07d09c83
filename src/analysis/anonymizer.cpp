#include "anonymizer.h"

#include "games/catalog.h"
#include "hud/privacy.h"
#include "profiles/iconfiles.h"
#include "protocol/field.h"
#include "protocol/ownlines.h"

#include <QJsonArray>

namespace hud {
namespace {

QString textOf(const QJsonValue &value)
{
    return value.isDouble() ? QString::number(value.toInteger()) : value.toString();
}

/// What a meter's or an effect's id is made of when the game gives it none.
QString stemOfDefaultId(const QJsonObject &item)
{
    return item["res"_L1].toString(item["tags"_L1][0].toString().toCaseFolded());
}

/// An id that an item would also get without any must go on matching those that are made later.
void keepDefaultId(const QJsonObject &before, QJsonObject &after)
{
    const QString id = before["id"_L1].toString();
    if (before["attribute"_L1] == id && after.contains("attribute"_L1))
        after["id"_L1] = after.value("attribute"_L1);
    else if (static const QRegularExpression count(uR"(#\d{1,4}$)"_s);
             id.contains(count) && id.section(u'#', 0, -2) == stemOfDefaultId(before))
        after["id"_L1] = QString(stemOfDefaultId(after) + u'#' + id.section(u'#', -1));
}

/// Without the members at those paths, which are written as a complaint's are.
QJsonValue withoutPaths(const QJsonValue &value, const QSet<QString> &paths, const QString &path)
{
    if (value.isArray()) {
        QJsonArray items;
        for (const auto &item : value.toArray())
            items.append(
                withoutPaths(item, paths, path + u'[' + QString::number(items.size()) + u']'));
        return items;
    }
    if (!value.isObject())
        return value;
    const QJsonObject all = value.toObject();
    QJsonObject kept;
    for (auto it = all.begin(); it != all.end(); ++it) {
        const QString inner = path.isEmpty() ? it.key() : path + u'.' + it.key();
        if (!paths.contains(inner))
            kept[it.key()] = withoutPaths(it.value(), paths, inner);
    }
    return kept;
}

QJsonObject withoutMisfits(const QJsonObject &json, const QList<Misfit> &misfits)
{
    QSet<QString> paths;
    for (const Misfit &misfit : misfits)
        paths.insert(misfit.path);
    return paths.isEmpty() ? json : withoutPaths(json, paths, {}).toObject();
}

/// Such as `dota2:hero:axe`, which tells nothing of who played.
bool isGamesPicture(const QString &name)
{
    for (const Game &game : Catalog::all()) {
        for (const GameArt::Family &family : game.art.families) {
            if (name.startsWith(family.namePrefix))
                return true;
        }
    }
    return false;
}

/// Whether a field holds a word that Hudscope goes by, which must stay whoever is called the same.
bool isProtocolWord(const Key &key, const QString &text)
{
    const GameEvent event{.kind = text};
    return key.name == "phase" || key.name == "timeStyle"
           || (key.name == "kind"
               && (slotKindNames().contains(text) || event.isHit() || event.isDeath()
                   || text == "objective"_L1));
}

} // namespace

QByteArray Anonymizer::rewrite(const QByteArray &line, const Message *message)
{
    QJsonObject json = jsonObject(line);
    if (message)
        json = withoutMisfits(json, message->remarks.misfits);
    const QString type = json.value("type"_L1).toString(u"update"_s);
    if (type == "recording"_L1)
        return line;
    if (type == "refused"_L1) {
        // A refused message never became state, so the names in it and in its quote are unknown.
        static const QRegularExpression attribute(uR"((attributes)\..*)"_s);
        json["message"_L1] = json["message"_L1].toString().section(u'"', 0, 0).section(u'`', 0, 0);
        json["path"_L1] = json["path"_L1].toString().replace(attribute, u"\\1"_s);
    }
    const bool isIgnored = message && std::holds_alternative<UnknownType>(message->body);
    QJsonObject safe = rewrite(json, shapeOf(isIgnored ? QString() : type));
    // Hudscope's own words must stay, whoever is called the same. Any other type is free text.
    if (json.contains("type"_L1))
        safe["type"_L1] =
            messageTypes().contains(type) || isOwnLineType(type) ? type : u"unknown"_s;
    if (type == "local"_L1)
        safe["action"_L1] = json.value("action"_L1);
    // An event may mean by its source the one who caused it.
    if (const QString source = json.value("source"_L1).toString();
        message && !m_standIns.isSource(source))
        safe["source"_L1] = m_standIns.of(source);
    return compactJson(safe) + '\n';
}

QJsonObject Anonymizer::rewrite(const QJsonObject &object, const Shape &shape)
{
    QJsonObject safe;
    for (auto it = object.begin(); it != object.end(); ++it) {
        if (const Key *key = shape.find(it.key()))
            safe[it.key()] = rewrite(it.value(), *key);
    }
    if (const Key *id = shape.find(u"id"_s); id && id->holds == Holds::Id)
        keepDefaultId(object, safe);
    // A name that the tag or the game's picture still spells out is the game's own word, as in
    // "Doom" for the hero Doom.
    const QString icon = safe.value("icon"_L1).toString();
    const QString code = safe.value("tag"_L1).toString(isGamesPicture(icon) ? icon : QString());
    if (const Key *name = shape.find(u"name"_s);
        name && name->holds == Holds::Label && object["name"_L1].isString()
        && m_standIns.finder(StandIns::Characters).replacedIn(code) != code)
        safe["name"_L1] = m_standIns.replacedIn(object["name"_L1].toString(), StandIns::People);
    return safe;
}

QJsonValue Anonymizer::rewrite(const QJsonValue &value, const Key &key)
{
    if (key.holds == Holds::Attributes || key.name == "values")
        return rewriteAttribute(value);
    if (value.isArray()) {
        QJsonArray items;
        for (const auto &item : value.toArray())
            items.append(rewrite(item, key));
        return items;
    }
    if (value.isObject())
        return key.inner ? rewrite(value.toObject(), *key.inner) : QJsonObject();

    const bool isId =
        key.holds == Holds::Identity || key.holds == Holds::Id || key.holds == Holds::Team;
    const QString text = isId ? textOf(value) : value.toString();
    if (text.isEmpty())
        return value;
    switch (key.holds) {
    case Holds::Identity:
        return rewriteIdentity(text, key);
    case Holds::Team:
        return key.name == "icon" ? rewritePortrait(text) : m_standIns.ofTeam(text);
    case Holds::Id:
        return m_standIns.replacedIn(text, StandIns::Everyone);
    case Holds::Label:
        return m_standIns.replacedIn(text, StandIns::Mentioned);
    case Holds::FreeText:
        return rewriteText(text);
    case Holds::Code:
    case Holds::Attributes:
        break;
    }
    if (key.name == "portrait")
        return rewritePortrait(text);
    const bool isNumber = Field(value).isNumeric();
    if (key.name == "attribute" || key.name == "parts" || (key.name == "max" && !isNumber))
        return rewriteAttributeName(text);
    return isNumber || Rgba::parse(text) || isProtocolWord(key, text) || isGamesPicture(text)
               ? text
               : rewriteCode(text);
}

QString Anonymizer::rewriteIdentity(const QString &identity, const Key &key)
{
    if (key.name == "name")
        return m_standIns.ofName(identity);
    const std::optional<QString> known =
        key.name == "by" ? m_standIns.ofKnown(identity) : std::nullopt;
    return known ? *known : m_standIns.of(identity);
}

QJsonValue Anonymizer::rewriteAttribute(const QJsonValue &value, bool isNested)
{
    if (value.isArray()) {
        QJsonArray items;
        for (const auto &item : value.toArray())
            items.append(rewriteAttribute(item, true));
        return items;
    }
    if (value.isObject()) {
        const QJsonObject members = value.toObject();
        QJsonObject safe;
        for (auto it = members.begin(); it != members.end(); ++it)
            safe[rewriteAttributeName(it.key(), isNested)] = rewriteAttribute(it.value(), true);
        return safe;
    }
    if (const Field field(value); field.isNumeric()) {
        const double safe = m_standIns.ofNumber(*field.number());
        return safe == *field.number() ? value : safe;
    }
    const QString text = value.toString();
    if (text.isEmpty())
        return value;
    if (const std::optional<QString> known = m_standIns.ofKnown(text))
        return *known;
    return namesSide(text) ? text : rewriteText(text);
}

/// Games keep tables by id, as in `Threat.ilse`. The result is the same whether that comes as one
/// name or as an object, since a snapshot has it one way and an update the other.
QString Anonymizer::rewriteAttributeName(const QString &name, bool isNested)
{
    QStringList parts = name.split(u'.');
    for (QString &part : parts) {
        const QString standIn = std::exchange(isNested, true)
                                    ? m_standIns.finder(StandIns::Everyone).standInFor(part)
                                    : QString();
        part = standIn.isEmpty() ? part : standIn;
    }
    return rewriteCode(parts.join(u'.'));
}

/// Rules and profiles go by such names, so one changes only where it plainly names somebody.
QString Anonymizer::rewriteCode(const QString &code)
{
    constexpr qsizetype ShortestInsideWord = 5;
    static const QRegularExpression part(uR"([^.:/|]+)"_s);
    const QString safe = replacing(code, part, [this](const QString &word) {
        const QString standIn = m_standIns.finder(StandIns::Characters).standInFor(word);
        return standIn.isEmpty() ? word : standIn;
    });
    return m_standIns.replacedIn(safe, StandIns::People, ShortestInsideWord);
}

/// A person's photograph and a team's logo may be filed under any name of theirs.
QString Anonymizer::rewritePortrait(const QString &name)
{
    if (isGamesPicture(name) || iconFile(name).startsWith(u':'))
        return name;
    return m_standIns.isNpcPortrait(name) ? rewriteCode(name)
                                          : m_standIns.numbered(name, "picture-"_L1);
}

QString Anonymizer::rewriteText(const QString &text)
{
    return m_keepsText ? m_standIns.replacedIn(text, StandIns::Everyone)
                       : m_standIns.numbered(text, "Text "_L1);
}

} // namespace hud
