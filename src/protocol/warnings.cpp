#include "warnings.h"

#include "contract.h"
#include "field.h"
#include "shapes.h"
#include "spelling.h"

namespace hud {
namespace {

constexpr qsizetype MostNamesOfSource = 256;
// Their addresses set these names apart from those of unknown fields.
constexpr int OfMisfits = 1;
constexpr int OfTypeChanges = 2;

/// What people write for a field, where it is not a slip of the pen.
QString synonymIn(const Shape &shape, const QString &name)
{
    static const QList<std::pair<QString, QString>> synonyms{
        {u"remaining"_s, u"timeleft left remainingtime timeremaining secondsleft ttl cooldown"_s},
        {u"duration"_s, u"length total totaltime seconds"_s},
        {u"stacks"_s, u"count amount charges stackcount"_s},
        {u"tags"_s, u"name type"_s},
        {u"percent"_s, u"hp health value fraction"_s},
        {u"maxHealth"_s, u"maxhp hpmax healthmax max"_s},
        {u"value"_s, u"percent fill fraction current amount"_s},
        {u"name"_s, u"label title displayname"_s},
        {u"actor"_s, u"id character entity unit"_s},
        {u"attributes"_s, u"stats values data"_s},
        {u"effects"_s, u"buffs debuffs auras statuses"_s},
        {u"t"_s, u"time timestamp gametime"_s},
        {u"max"_s, u"maximum maxattribute maxvalue"_s},
        {u"text"_s, u"message label"_s}};
    const QString folded = name.toLower().remove(u'_').remove(u'-');
    for (const auto &[key, words] : synonyms) {
        if (shape.find(key) && words.split(u' ').contains(folded))
            return key;
    }
    return {};
}

QString adviceOn(const UnknownField &field)
{
    const bool isOfMessage = field.owner->find(u"source"_s) != nullptr;
    if (isOfMessage && field.name == "provider"_L1)
        return u"this is a Game State Integration post, which belongs to /gsi"_s;
    for (const QString &type : isOfMessage ? messageTypes() : QStringList()) {
        if (shapeOf(type).find(field.name))
            return u"it belongs in a message of the type \"%1\""_s.arg(type);
    }
    // Any two letters are one slip from `t` or `at`.
    QStringList names = field.owner->names();
    names.removeIf([&](const QString &it) { return it.size() <= 2 && !sameName(it, field.name); });
    for (const QString &meant :
         {synonymIn(*field.owner, field.name), likeliestOf(names, field.name)}) {
        if (!meant.isEmpty())
            return u"did you mean \"%1\"?"_s.arg(meant);
    }
    if (field.owner == &shapeOf(u"update"_s))
        return u"a game's own numbers go in \"attributes\", and fills from 0 to 1 in \"meters\""_s;
    return u"the fields here are %1"_s.arg(field.owner->names().join(", "_L1));
}

Complaint complaintOf(const UnknownField &field)
{
    return {field.path, u"unknown field %1, which is ignored; %2"_s.arg(Field(field.name).quoted(),
                                                                        adviceOn(field))};
}

Complaint complaintOf(const Misfit &misfit)
{
    return {misfit.why.path, u"%1, so \"%2\" is ignored"_s.arg(misfit.why.message, misfit.path)};
}

Complaint complaintOf(const TypeChange &change)
{
    return {u"attributes"_s, (change.becomesText ? u"%1 was a number, and is now a text"_s
                                                 : u"%1 was a text, and is now a number"_s)
                                 .arg(Field(change.name).quoted())};
}

Complaint complaintOf(const UnknownType &type)
{
    if (type.name == "event"_L1)
        return {u"kind"_s, u"an event needs a text as its \"kind\", so the message is ignored"_s};
    if (type.name == "match"_L1)
        return {{},
                u"none of a match's fields is here in its right shape, so the message is ignored; "
                u"they are "
                "phase, clock, clockRate, winner, attributes, teams and timers"_s};
    const QString meant = likeliestOf(messageTypes(), type.name);
    return {u"type"_s, u"unknown type %1, so the message is ignored; %2"_s.arg(
                           Field(type.name).quoted(),
                           meant.isEmpty() ? u"the types are %1"_s.arg(messageTypes().join(", "_L1))
                                           : u"did you mean \"%1\"?"_s.arg(meant))};
}

} // namespace

QList<Warning> Warnings::see(const Entry &entry, const State &after)
{
    const Message *message = entry.message();
    if (!message)
        return {};
    // A game that starts again, or asks for warnings, is told again.
    if (entry.body<Reset>()) {
        m_sources.remove(entry.source);
    } else if (const auto *hello = entry.body<Hello>();
               hello && hello->wantsWarnings && m_sources.contains(entry.source)) {
        m_sources[entry.source].names.clear();
        m_sources[entry.source].clock = {};
    }
    const auto *unknownType = entry.body<UnknownType>();

    if (m_sources.size() >= 4 * limits::Sources && !m_sources.contains(entry.source))
        m_sources.clear();
    Seen &seen = m_sources[entry.source];
    const auto isNew = [&names = seen.names](const void *owner, const QString &name) {
        const qsizetype before = names.size();
        if (before < MostNamesOfSource)
            names.insert({owner, name.left(64)});
        return names.size() > before;
    };

    QList<Warning> warnings;
    if (unknownType && isNew(nullptr, unknownType->name))
        warnings.append({Warning::UnknownField, complaintOf(*unknownType)});
    const Remarks &remarks = message->remarks;
    for (const Misfit &misfit : remarks.misfits) {
        if (isNew(&OfMisfits, lastPart(misfit.path)))
            warnings.append({Warning::UnknownField, complaintOf(misfit)});
    }
    for (const UnknownField &field : remarks.unknownFields) {
        const auto holdsIt = [&](const Misfit &it) {
            return field.path.startsWith(it.path + u'[') || field.path.startsWith(it.path + u'.');
        };
        if (std::none_of(remarks.misfits.begin(), remarks.misfits.end(), holdsIt)
            && isNew(field.owner, field.name))
            warnings.append({Warning::UnknownField, complaintOf(field)});
    }
    for (const TypeChange &change : remarks.typeChanges) {
        if (isNew(&OfTypeChanges, change.name.toCaseFolded()))
            warnings.append({Warning::TypeChanged, complaintOf(change)});
    }
    if (entry.body<GameEvent>() && !findById(after.sources, entry.source)
        && isNew(&OfMisfits, u"source"_s)) {
        warnings.append(
            {Warning::UnknownField,
             {u"source"_s,
              u"this game has sent nothing else, so its event is ignored; the one who caused an event goes in \"by\""_s}});
    }
    const Source *source =
        message->time && !unknownType ? findById(after.sources, entry.source) : nullptr;
    if (source && seen.clock.findsMilliseconds(entry, *source)) {
        warnings.append(
            {Warning::ClockUnit,
             {u"t"_s, u"runs about 1,000 times as fast as the effects' times; it must be in "
                      "seconds, not milliseconds"_s}});
    }
    if (!unknownType && seen.sharing.findsTwoGames(entry)) {
        warnings.append(
            {Warning::SharedSource,
             {u"source"_s,
              u"two games seem to send under this id, and overwrite each other; give each its own \"source\""_s}});
    }
    return warnings;
}

} // namespace hud
