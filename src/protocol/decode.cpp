#include "decode.h"

#include "attributejson.h"
#include "contract.h"
#include "matchjson.h"
#include "sections.h"
#include "shapes.h"
#include "snapshot.h"

#include <QSet>

namespace hud {
namespace {

std::optional<double> readNonNegative(const Field &field)
{
    const std::optional<double> value = field.seconds();
    if (value.value_or(0) < 0)
        field.expected(u"a number that is not negative"_s);
    return value;
}

void readFact(const Field &field, const ActorFact &fact, QString &text)
{
    text = *(fact.holds == Holds::Team ? field.id() : field.text());
}

void readFact(const Field &field, const ActorFact &, bool &flag)
{
    flag = *field.boolean();
}

Roster decodeRoster(const Field &root)
{
    Roster roster;
    roster.focus = root["focus"_L1].id();
    if (const Field actors = root["actors"_L1]; actors.isSent()) {
        QSet<QString> seen;
        roster.actors.emplace();
        actors.forEachItem(limits::Actors, [&](const Field &item) {
            const QString id = item.name();
            if (seen.contains(id))
                item.refuse(u"duplicate id %1"_s.arg(item.quoted()));
            seen.insert(id);
            roster.actors->append(id);
        });
    }
    return roster;
}

void findUnknownFields(const Field &field, const Shape &shape, QList<UnknownField> &found)
{
    constexpr qsizetype Most = 64;
    if (found.size() >= Most || field.fits(shape))
        return;
    if (field.is(JsonNode::List)) {
        field.forEachItem(Field::NoLimit,
                          [&](const Field &item) { findUnknownFields(item, shape, found); });
        return;
    }
    field.forEachMember([&](const QString &name, const Field &member) {
        const Key *key = shape.find(name);
        const auto isThis = [&](const UnknownField &it) {
            return it.owner == &shape && it.name == name;
        };
        if (key && key->inner)
            findUnknownFields(member, *key->inner, found);
        else if (!key && found.size() < Most && std::none_of(found.cbegin(), found.cend(), isThis))
            found.append({member.path(), name, &shape});
    });
}

} // namespace

void decodeUpdate(const Field &root, Update &update, Remarks &remarks)
{
    bool concernsActor = false;
    const auto section = [&](QLatin1StringView key) {
        Field field = root[key];
        concernsActor = concernsActor || field.isSent();
        return field;
    };

    forEachActorFact([&](size_t position, QLatin1StringView key, auto member) {
        const Field field = root[key];
        if (!field.isSent())
            return;
        const ActorFact &fact = ActorFactTable.at(position);
        const auto read = [&](const Field &it) {
            readFact(it, fact, update.facts.*member);
            update.sentFacts.set(position);
            concernsActor = true;
        };
        if (fact.isAddition)
            readIfItFits(field, remarks, read);
        else
            read(field);
    });
    if (readIfItFits(root["slots"_L1], remarks,
                     [&](const Field &it) { update.slots = readSlots(it, remarks); }))
        concernsActor = true;
    if (const Field meters = section("meters"_L1); meters.isSent())
        update.meters = readMeters(meters);
    if (const Field effects = section("effects"_L1); effects.isSent())
        update.effects = readEffects(effects);
    if (const Field bars = section("bars"_L1); bars.isSent())
        update.bars = readBars(bars, remarks.unknownNames);

    if (const Field attributes = section("attributes"_L1); attributes.isSent())
        update.attributes = readAttributes(attributes);

    const Field pet = section("pet"_L1);
    update.removesPet = pet.isCleared();
    if (pet.hasValue())
        update.pet = readPet(pet, remarks.unknownNames);

    if (const Field actor = root["actor"_L1]; actor.isSent())
        update.actor = actor.name();
    else if (concernsActor)
        update.actor = u"player"_s;
}

Hello decodeHello(const Field &root, Remarks &remarks)
{
    const Field protocol = root["protocol"_L1];
    if (const int version = protocol.integer().value_or(1); version > limits::Protocol) {
        protocol.refuse(u"protocol %1 is newer than this Hudscope, which speaks protocol %2; "
                        "update Hudscope"_s.arg(version)
                            .arg(limits::Protocol));
    }

    Hello hello;
    hello.name = root["name"_L1].text();
    const Field warnings = root["warnings"_L1];
    hello.wantsWarnings = warnings.is(JsonNode::Boolean) && warnings.hasValue();
    const Field heartbeat = root["heartbeat"_L1];
    hello.heartbeat = heartbeat.isCleared() ? 0 : readNonNegative(heartbeat);
    const Field effectUi = root["effectUi"_L1];
    hello.clearsEffectUi = effectUi.isCleared();
    hello.effectUi = readEffectUi(effectUi, remarks);
    if (const Field bars = root["bars"_L1]; bars.isSent())
        hello.bars = readBars(bars, remarks.unknownNames);
    return hello;
}

void decodeMessage(const Field &root, Message &message)
{
    using SeqRange = std::numeric_limits<qint64>;
    message.time = root["t"_L1].seconds();
    message.rate = readNonNegative(root["rate"_L1]);
    message.seq = root["seq"_L1].whole(SeqRange::min(), SeqRange::max());

    const Field typeField = root["type"_L1];
    if (typeField.isCleared())
        typeField.expected(u"a string"_s);
    const QString type = typeField.text().value_or(u"update"_s);
    if (!typeField.isSent() || type == "update"_L1)
        decodeUpdate(root, std::get<Update>(message.body), message.remarks);
    else if (type == "hello"_L1)
        message.body = decodeHello(root, message.remarks);
    else if (type == "roster"_L1)
        message.body = decodeRoster(root);
    else if (type == "mark"_L1)
        message.body = Mark{root["text"_L1].text().value_or(QString())};
    else if (type == "ping"_L1)
        message.body = Ping();
    else if (type == "reset"_L1)
        message.body = Reset();
    else if (type == "snapshot"_L1)
        message.body = decodeSnapshot(root, message.remarks);
    else if (auto match = type == "match"_L1 ? readMatch(root, message.remarks) : std::nullopt)
        message.body = std::move(*match);
    else if (auto event = type == "event"_L1 ? readEvent(root, message.remarks) : std::nullopt)
        message.body = std::move(*event);
    else
        message.body = UnknownType{type};

    if (!std::holds_alternative<UnknownType>(message.body))
        findUnknownFields(root, shapeOf(type), message.remarks.unknownFields);
}

} // namespace hud
