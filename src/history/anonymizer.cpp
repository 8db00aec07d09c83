#include "anonymizer.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hud {
namespace {

/// Shorter names would match inside ordinary words.
constexpr qsizetype ShortestNameInText = 2;

QSet<QString> words(QLatin1StringView list)
{
    const QStringList split = QString(list).split(u' ');
    return {split.begin(), split.end()};
}

/// The fields that mean something in a type of line, or inside another field. Anywhere else they
/// are as unknown as any other, and may hold anything.
QSet<QString> knownFieldsOf(const QString &owner)
{
    static const QHash<QString, QSet<QString>> fields = [] {
        const QSet<QString> line = words("type source t rate seq at connection"_L1);
        const QSet<QString> actor =
            words("actor name player group dead meters attributes effects bars pet"_L1);
        const QSet<QString> game = words("name protocol heartbeat effectUi bars"_L1);
        const QSet<QString> bar =
            words("id attribute max name icon color priority hideWithoutAttribute"_L1);
        return QHash<QString, QSet<QString>>{
            {QString(), line},
            {u"update"_s, line + actor},
            {u"hello"_s, line + game},
            {u"roster"_s, line + words("actors focus"_L1)},
            {u"mark"_s, line + words("text"_L1)},
            {u"snapshot"_s, line + words("state continues extends"_L1)},
            {u"refused"_s, line + words("path message"_L1)},
            {u"disconnect"_s, line + words("last"_L1)},
            {u"local"_s,
             line
                 + words(
                     "action actor tag age duration stacks bar id text script attribute value meters line flash sound notify onAir"_L1)},
            {u"state"_s, game + words("focus clock silentFor disconnectedFor actors"_L1)},
            {u"clock"_s, words("time age rate setByGame"_L1)},
            {u"actors"_s, actor},
            {u"meters"_s, words("id res name segments value color"_L1)},
            {u"segments"_s, words("value color"_L1)},
            {u"color"_s, words("r g b a"_L1)},
            {u"effects"_s,
             words("id tags stacks inhibited start duration remaining fraction inferred"_L1)},
            {u"inferred"_s, words("firstListed end length ceiling"_L1)},
            {u"effectUi"_s, words("tag name description icon kind priority showStacks "
                                  "showRemaining showElapsed"_L1)},
            {u"bars"_s, bar},
            {u"bar"_s, bar},
            {u"pet"_s, words("id name percent maxHealth bonusPercent maxBonus status conditions "
                             "symbol symbol2 skin pulse overtime pulseCount lastPulse"_L1)}};
    }();
    return fields.value(owner);
}

/// Whether an item's id is the one that it would get without any. Such an id must go on matching
/// those made later.
bool hasDefaultId(const QJsonObject &item)
{
    const QString id = item["id"_L1].toString();
    const QString kind = item["res"_L1].toString(item["tags"_L1][0].toString());
    return item["attribute"_L1] == id
           || (id.contains(u'#') && sameName(id.section(u'#', 0, -2), kind));
}

/// Whether a match stands as a word of its own. Scripts without spaces always count.
bool isWholeWord(const QString &text, qsizetype at, qsizetype length)
{
    const auto joins = [&](qsizetype inside, qsizetype outside) {
        const auto isWordPart = [](QChar c) { return c.isDigit() || c.isLower() || c.isUpper(); };
        return outside >= 0 && outside < text.size() && isWordPart(text.at(inside))
               && isWordPart(text.at(outside));
    };
    return !joins(at, at - 1) && !joins(at + length - 1, at + length);
}

} // namespace

void Anonymizer::learn(const Row &row)
{
    for (const Delta &delta : row.deltas) {
        if (delta.after)
            learn(delta.after->focus, "actor-"_L1);
        for (const ActorDelta &actor : delta.actors) {
            if (actor.after)
                learn(*actor.after);
        }
    }
}

void Anonymizer::learn(const State &state)
{
    for (const Source &source : state.sources) {
        learn(source.focus, "actor-"_L1);
        for (const Actor &actor : source.actors)
            learn(actor);
    }
}

void Anonymizer::learn(const Actor &actor)
{
    learn(actor.id, "actor-"_L1);
    learn(actor.name, "Character "_L1);
    learn(actor.player, "Player "_L1);
    learn(actor.group, "Group "_L1);
    if (actor.pet) {
        learn(actor.pet->id, "pet-"_L1);
        learn(actor.pet->name, "Pet "_L1);
    }
}

void Anonymizer::learn(const QString &text, QLatin1StringView standIn)
{
    // The default actor goes unnamed in most messages, so its id has to stay.
    if (text.isEmpty() || text == "player"_L1 || m_standIns.contains(text))
        return;
    m_standIns.insert(text, standIn + QString::number(++m_counts[standIn]));
    const bool isShortNumber = text.size() < 6 && text.front().isDigit();
    if (text.size() >= ShortestNameInText && !isShortNumber) {
        m_longestFirst.insert(
            std::partition_point(m_longestFirst.cbegin(), m_longestFirst.cend(),
                                 [&](const QString &other) { return other.size() >= text.size(); }),
            text);
    }
}

QByteArray Anonymizer::rewrite(const QByteArray &line) const
{
    QJsonObject json = QJsonDocument::fromJson(line).object();
    const QString type = json.value("type"_L1).toString(u"update"_s);
    if (type == "recording"_L1)
        return line;
    if (type == "refused"_L1) {
        // A refused message never became state, so the names in it and in its quote are unknown.
        json["message"_L1] = json["message"_L1].toString().section(u'"', 0, 0).section(u'`', 0, 0);
    }
    if (type == "local"_L1 && json.value("action"_L1) == "release"_L1)
        json["id"_L1] = withoutNames(json.value("id"_L1).toString()); // As the meter's own is.
    const bool hasBody = knownFieldsOf(type).contains(u"type"_s);
    return compactJson(rewrite(json, hasBody ? type : QString(), {}).toObject()) + '\n';
}

/// `key` is the field that holds the value, and `owner` the field or type that holds that.
QJsonValue Anonymizer::rewrite(const QJsonValue &value, const QString &key,
                               const QString &owner) const
{
    if (value.isArray()) {
        QJsonArray items;
        for (const auto &item : value.toArray())
            items.append(rewrite(item, key, owner));
        return items;
    }
    if (value.isObject() && key != "attributes"_L1) {
        QJsonObject fields;
        const QJsonObject object = value.toObject();
        const QSet<QString> known = knownFieldsOf(key);
        for (auto it = object.begin(); it != object.end(); ++it) {
            if (!known.contains(it.key()))
                continue;
            const bool stays = it.key() == "id"_L1 && key != "pet"_L1 && hasDefaultId(object);
            fields[it.key()] = stays ? it.value() : rewrite(it.value(), it.key(), key);
        }
        return fields;
    }

    static const QSet<QString> identities = words("actor actors focus player group"_L1);
    static const QSet<QString> people = words("update actors pet"_L1);
    static const QSet<QString> freeText =
        words("source name description text message path script"_L1);
    static const QSet<QString> sentLists = words("meters effects bars"_L1);
    const bool isIdentity = identities.contains(key)
                            || (people.contains(owner) && (key == "name"_L1 || key == "id"_L1));
    if (isIdentity && (value.isString() || value.isDouble()))
        return standInFor(value.isString() ? value.toString() : QString::number(value.toInteger()));
    const bool isOwnId = key == "id"_L1 && sentLists.contains(owner);
    if (value.isString() && (freeText.contains(key) || isOwnId))
        return withoutNames(value.toString());
    return value;
}

QString Anonymizer::standInFor(const QString &text) const
{
    return text.isEmpty() || text == "player"_L1 ? text : m_standIns.value(text, u"someone"_s);
}

QString Anonymizer::withoutNames(QString text) const
{
    QString result;
    for (qsizetype at = 0; at < text.size();) {
        const auto matches = [&](const QString &name, Qt::CaseSensitivity sensitivity) {
            return QStringView(text).sliced(at).startsWith(name, sensitivity)
                   && isWholeWord(text, at, name.size());
        };
        auto name =
            std::find_if(m_longestFirst.begin(), m_longestFirst.end(),
                         [&](const QString &it) { return matches(it, Qt::CaseInsensitive); });
        if (name == m_longestFirst.end()) {
            result += text.at(at++);
            continue;
        }
        result += m_standIns.value(text.sliced(at, name->size()), m_standIns.value(*name));
        at += name->size();
    }
    return result;
}

} // namespace hud
