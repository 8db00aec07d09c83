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

bool isKnownField(const QString &key)
{
    static const QSet<QString> fields = words(
        "type source t rate seq at connection format hudscope actor name player group dead meters "
        "attributes effects bars pet id res segments value color r g b a tags stacks inhibited "
        "start "
        "duration remaining fraction percent maxHealth bonusPercent maxBonus status conditions "
        "symbol symbol2 skin pulse overtime protocol heartbeat effectUi tag description icon kind "
        "priority showStacks showRemaining showElapsed attribute max hideWithoutAttribute actors "
        "focus text state continues clock time age setByGame silentFor disconnectedFor inferred "
        "firstListed end length ceiling pulseCount lastPulse path message last action bar"_L1);
    return fields.contains(key);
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
        json.remove("text"_L1);
        json["message"_L1] = json["message"_L1].toString().section(u'"', 0, 0).section(u'`', 0, 0);
    }
    static const QSet<QString> knownTypes =
        words("update hello roster mark ping reset snapshot refused disconnect local"_L1);
    if (!knownTypes.contains(type)) {
        const QSet<QString> kept = words("type source at connection seq"_L1);
        for (const QString &key : json.keys()) {
            if (!kept.contains(key))
                json.remove(key);
        }
    }
    return compactJson(rewrite(json, type, {}).toObject()) + '\n';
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
        for (auto it = object.begin(); it != object.end(); ++it) {
            if (isKnownField(it.key()))
                fields[it.key()] = rewrite(it.value(), it.key(), key);
        }
        return fields;
    }

    static const QSet<QString> identities = words("actor actors focus player group"_L1);
    static const QSet<QString> people = words("update actors pet"_L1);
    static const QSet<QString> freeText = words("name description text message path"_L1);
    const bool isIdentity = identities.contains(key)
                            || (people.contains(owner) && (key == "name"_L1 || key == "id"_L1));
    if (isIdentity && (value.isString() || value.isDouble()))
        return standInFor(value.isString() ? value.toString() : QString::number(value.toInteger()));
    // An id with a # was made from a tag or a res, and must go on matching those made later.
    const bool isOwnId =
        key == "id"_L1 && owner == "effects"_L1 && !value.toString().contains(u'#');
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
