#include "anonymizer.h"

#include "hud/privacy.h"
#include "protocol/field.h"
#include "protocol/ownlines.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace hud {
namespace {

/// Most messages leave this actor unnamed, so its id has to stay.
constexpr QLatin1StringView DefaultActor("player");
constexpr quint64 SmallestAccount = 100'000'000;

QString textOf(const QJsonValue &value)
{
    return value.isDouble() ? QString::number(value.toInteger()) : value.toString();
}

template<typename Replace>
QString replacing(const QString &text, const QRegularExpression &pattern, Replace replace)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        result += text.sliced(copied, match.capturedStart() - copied) + replace(match.captured());
        copied = match.capturedEnd();
    }
    return result + text.sliced(copied);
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

} // namespace

void Anonymizer::learn(const Row &row)
{
    for (const Delta &delta : row.deltas) {
        if (delta.after)
            learnId(delta.after->focus, "actor-"_L1);
        for (const ActorDelta &actor : delta.actors) {
            if (actor.after)
                learn(*actor.after);
        }
    }
}

void Anonymizer::learn(const State &state)
{
    for (const Source &source : state.sources) {
        learnId(source.focus, "actor-"_L1);
        for (const Actor &actor : source.actors)
            learn(actor);
    }
}

void Anonymizer::learn(const Actor &actor)
{
    const auto learnName = [this](const QString &name, QLatin1StringView kind, bool mayBePerson) {
        if (!learn(name, kind))
            return;
        for (NameFinder *finder : {&m_everyone, &m_characters, &m_people}) {
            if (mayBePerson || finder != &m_people)
                finder->addPerson(name, m_identities.value(name));
        }
    };
    learnId(actor.id, "actor-"_L1);
    learnName(actor.name, "Character "_L1, !namesCharacter(actor));
    learnName(actor.player, "Player "_L1, true);
    if (learn(actor.group, "Group "_L1))
        m_everyone.add(actor.group, m_identities.value(actor.group));
    if (actor.pet) {
        learnId(actor.pet->id, "pet-"_L1);
        learnName(actor.pet->name, "Pet "_L1, true);
    }
    // With no name, the id is what is shown, and so may well be one.
    if (actor.name.isEmpty() && actor.player.isEmpty() && actor.id != DefaultActor)
        m_characters.add(actor.id, m_identities.value(actor.id));
}

bool Anonymizer::learn(const QString &identity, QLatin1StringView kind)
{
    if (identity.isEmpty() || identity == DefaultActor)
        return false;
    if (!m_identities.contains(identity)) {
        m_identities.insert(identity, nextStandIn(kind));
        if (identity.toULongLong() >= SmallestAccount)
            m_numberedPeople.insert(identity.toDouble(), m_counts[kind]);
    }
    return true;
}

void Anonymizer::learnId(const QString &id, QLatin1StringView kind)
{
    if (!learn(id, kind))
        return;
    m_everyone.add(id, m_identities.value(id));
    if (std::count_if(id.begin(), id.end(), [](QChar c) { return c.isDigit(); }) >= 6) {
        m_characters.add(id, m_identities.value(id));
        m_people.add(id, m_identities.value(id));
    }
}

QString Anonymizer::nextStandIn(QLatin1StringView kind)
{
    return kind + QString::number(++m_counts[kind]);
}

QByteArray Anonymizer::rewrite(const QByteArray &line)
{
    QJsonObject json = jsonObject(line);
    const QString type = json.value("type"_L1).toString(u"update"_s);
    if (type == "recording"_L1)
        return line;
    if (type == "refused"_L1) {
        // A refused message never became state, so the names in it and in its quote are unknown.
        static const QRegularExpression attribute(uR"((attributes)\..*)"_s);
        json["message"_L1] = json["message"_L1].toString().section(u'"', 0, 0).section(u'`', 0, 0);
        json["path"_L1] = json["path"_L1].toString().replace(attribute, u"\\1"_s);
    }
    QJsonObject safe = rewrite(json, shapeOf(type));
    // Hudscope's own words must stay, whoever is called the same. Any other type is free text.
    if (json.contains("type"_L1))
        safe["type"_L1] =
            messageTypes().contains(type) || isOwnLineType(type) ? type : u"unknown"_s;
    if (type == "local"_L1)
        safe["action"_L1] = json.value("action"_L1);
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
    // A name that the tag still spells out is the game's own word, as in "Doom" for the hero Doom.
    if (const QString tag = safe.value("tag"_L1).toString();
        object["name"_L1].isString() && m_characters.replacedIn(tag) != tag)
        safe["name"_L1] = withoutAccounts(m_people.replacedIn(object["name"_L1].toString()));
    return safe;
}

QJsonValue Anonymizer::rewrite(const QJsonValue &value, const Key &key)
{
    if (value.isArray()) {
        QJsonArray items;
        for (const auto &item : value.toArray())
            items.append(rewrite(item, key));
        return items;
    }
    if (value.isObject() && key.holds == Holds::Attributes)
        return rewriteAttributes(value.toObject());
    if (value.isObject())
        return key.inner ? rewrite(value.toObject(), *key.inner) : QJsonObject();

    const bool isId = key.holds == Holds::Identity || key.holds == Holds::Id;
    const QString text = isId ? textOf(value) : value.toString();
    if (text.isEmpty())
        return value;
    switch (key.holds) {
    case Holds::Identity:
        learn(text, "someone-"_L1);
        return m_identities.value(text, text);
    case Holds::Team:
    case Holds::Id:
        return withoutAccounts(m_everyone.replacedIn(text));
    case Holds::Label:
        return withoutAccounts(m_characters.replacedIn(text));
    case Holds::FreeText:
        return rewriteText(text);
    case Holds::Code:
    case Holds::Attributes:
        break;
    }
    return Field(value).isNumeric() || Rgba::parse(text) ? text : rewriteCode(text);
}

QJsonObject Anonymizer::rewriteAttributes(const QJsonObject &attributes)
{
    QJsonObject safe;
    for (auto it = attributes.begin(); it != attributes.end(); ++it) {
        // A game may give a target by its account's number.
        const auto account = m_numberedPeople.constFind(
            Field(it.value()).isNumeric() ? it.value().toVariant().toDouble() : 0);
        safe[rewriteCode(it.key())] =
            account == m_numberedPeople.cend() ? it.value() : QJsonValue(*account);
    }
    return safe;
}

/// Rules and profiles go by such names, so one changes only where it plainly names somebody.
QString Anonymizer::rewriteCode(const QString &code)
{
    constexpr qsizetype ShortestInsideWord = 5;
    static const QRegularExpression part(uR"([^.:/|]+)"_s);
    const QString safe = replacing(code, part, [this](const QString &word) {
        const QString standIn = m_characters.standInFor(word);
        return standIn.isEmpty() ? word : standIn;
    });
    return withoutAccounts(m_people.replacedIn(safe, ShortestInsideWord));
}

QString Anonymizer::rewriteText(const QString &text)
{
    if (m_keepsText)
        return withoutAccounts(m_everyone.replacedIn(text));
    if (!m_texts.contains(text))
        m_texts.insert(text, nextStandIn("Text "_L1));
    return m_texts.value(text);
}

/// A number this long is an account's, whether or not its owner is in the recording.
QString Anonymizer::withoutAccounts(const QString &text)
{
    static const QRegularExpression account(uR"(\d{9,})"_s);
    return replacing(text, account, [this](const QString &number) {
        if (!m_accounts.contains(number))
            m_accounts.insert(number, nextStandIn("account-"_L1));
        return m_accounts.value(number);
    });
}

} // namespace hud
