#include "profilejson.h"

#include "alertjson.h"
#include "document.h"
#include "layoutjson.h"
#include "protocol/contract.h"
#include "protocol/sections.h"
#include "theme.h"

namespace hud {
namespace {

constexpr qsizetype MostWidgets = 128;
constexpr qsizetype MostRules = 1024;

const QStringList &overrideTargets()
{
    static const QStringList names{u"meter"_s, u"bar"_s, u"effect"_s, u"pet"_s, u"actor"_s};
    return names;
}

Override readOverride(const Field &item)
{
    return {Override::What(readChoice(item["what"_L1].required(), overrideTargets(), 0)),
            item["match"_L1].id().value_or(QString()), item["hidden"_L1].boolean().value_or(false),
            item["name"_L1].text().value_or(QString()), readColor(item["color"_L1])};
}

QJsonObject writeOverride(const Override &change)
{
    return {{u"what"_s, overrideTargets().at(change.what)},
            {u"match"_s, change.match},
            {u"hidden"_s, change.hides},
            {u"name"_s, change.name},
            {u"color"_s, change.color ? change.color->text() : QJsonValue()}};
}

QJsonObject writeWholeEntry(const EffectUi &entry)
{
    QJsonObject json = writeEffectUi(entry);
    json["description"_L1] = entry.description;
    json["icon"_L1] = entry.icon;
    json["kind"_L1] = kindName(entry.kind);
    json["priority"_L1] = entry.priority;
    json["showStacks"_L1] = entry.showStacks;
    json["showRemaining"_L1] = entry.showRemaining;
    json["showElapsed"_L1] = entry.showElapsed;
    return json;
}

QJsonObject writeWholeBar(const BarSpec &bar)
{
    QJsonObject json = writeBar(bar);
    json["max"_L1] = bar.maxValue ? QJsonValue(*bar.maxValue) : bar.maxAttribute;
    json["icon"_L1] = bar.icon;
    json["priority"_L1] = bar.priority;
    json["hideWithoutAttribute"_L1] = bar.hideWithoutAttribute;
    return json;
}

/// Leaves `items` as they are if the list is not there. An item without an id gets its position.
template<typename T>
void readNamedList(const Field &list, qsizetype limit, T (*read)(const Field &), QList<T> &items)
{
    if (list.isSent())
        items.clear();
    list.forEachItem(limit, [&](const Field &field) {
        T item = read(field);
        item.id = field["id"_L1].id().value_or(QString());
        if (item.id.isEmpty())
            item.id = u'#' + QString::number(items.size() + 1);
        if (findById(items, item.id))
            field["id"_L1].refuse(u"duplicate id \"%1\""_s.arg(item.id));
        items.append(item);
    });
}

void readDeclarations(const Field &root, Profile &profile)
{
    QList<Complaint> unknownNames;
    if (const Field list = root["effectUi"_L1]; list.isSent()) {
        const QList<EffectUi> entries = readEffectUi(list, unknownNames);
        profile.effectUi = EffectUiTable(entries);
        for (qsizetype i = 0; i < entries.size(); ++i) {
            if (profile.effectUi.indexOf(entries.at(i).tag.toCaseFolded()) != i) {
                throw DecodeError({u"effectUi[%1].tag"_s.arg(i),
                                   u"duplicate tag \"%1\""_s.arg(entries.at(i).tag)});
            }
        }
    }
    profile.bars = readBars(root["bars"_L1], unknownNames);
    if (!unknownNames.isEmpty())
        throw DecodeError(unknownNames.first());
}

QJsonObject without(QJsonObject object, const QJsonObject &defaults, const QStringList &kept = {})
{
    for (auto it = defaults.begin(); it != defaults.end(); ++it) {
        if (object.value(it.key()) == it.value() && !kept.contains(it.key()))
            object.remove(it.key());
    }
    return object;
}

/// An item's defaults follow from its one required field.
QJsonArray changesInItems(const QJsonArray &items, const QString &list, const QString &required)
{
    QJsonArray changes;
    for (const auto &item : items) {
        const QJsonObject bare{{u"format"_s, ProfileFormat},
                               {list, QJsonArray{QJsonObject{{required, item[required]}}}}};
        changes.append(without(item.toObject(),
                               writeProfile(readProfile(bare)).value(list)[0].toObject(),
                               {required, u"id"_s}));
    }
    return changes;
}

} // namespace

Profile readProfile(const QJsonObject &document)
{
    const Field root(document);
    checkHeader(root, "profile"_L1, ProfileFormat);

    Profile profile;
    readDeclarations(root, profile);
    profile.countdownInterval = toMoment(readInRange(root["remainingUpdateInterval"_L1], 0.01, 60,
                                                     toSeconds(profile.countdownInterval)));
    root["overrides"_L1].forEachItem(
        MostRules, [&](const Field &item) { profile.overrides.append(readOverride(item)); });
    readNamedList(root["alerts"_L1], MostRules, readAlert, profile.alerts);
    readNamedList(root["widgets"_L1], MostWidgets, readWidget, profile.widgets);
    if (const Field overlay = root["overlay"_L1]; overlay.isSent())
        profile.overlay = readOverlayOptions(overlay);
    profile.laysOutMonitor = root["widgetsOnMonitor"_L1].boolean().value_or(false);
    profile.theme = root["theme"_L1].text().value_or(profile.theme);
    profile.colors = readColors(root["colors"_L1]);
    profile.sources = readTexts(root["sources"_L1]);
    profile.scripts = readTexts(root["scripts"_L1]);
    return profile;
}

QJsonObject writeProfile(const Profile &profile)
{
    return {{u"type"_s, u"profile"_s},
            {u"format"_s, ProfileFormat},
            {u"effectUi"_s, writeList(profile.effectUi.entries(), writeWholeEntry)},
            {u"bars"_s, writeList(profile.bars, writeWholeBar)},
            {u"remainingUpdateInterval"_s, toSeconds(profile.countdownInterval)},
            {u"overrides"_s, writeList(profile.overrides, writeOverride)},
            {u"alerts"_s, writeList(profile.alerts, writeAlert)},
            {u"widgets"_s, writeList(profile.widgets, writeWidget)},
            {u"overlay"_s, writeOverlayOptions(profile.overlay)},
            {u"widgetsOnMonitor"_s, profile.laysOutMonitor},
            {u"theme"_s, profile.theme},
            {u"colors"_s, writeColors(profile.colors)},
            {u"sources"_s, QJsonArray::fromStringList(profile.sources)},
            {u"scripts"_s, QJsonArray::fromStringList(profile.scripts)}};
}

QJsonObject completeProfile(const QJsonObject &document)
{
    return withUnknownFields(writeProfile(readProfile(document)), document).toObject();
}

QJsonObject changesIn(const QJsonObject &document)
{
    static const QMap<QString, QString> requiredByList{{u"widgets"_s, u"kind"_s},
                                                       {u"alerts"_s, u"when"_s},
                                                       {u"overrides"_s, u"what"_s},
                                                       {u"bars"_s, u"attribute"_s},
                                                       {u"effectUi"_s, u"tag"_s}};
    const QJsonObject defaults = writeProfile({});
    QJsonObject changes = without(completeProfile(document), defaults, {u"type"_s, u"format"_s});
    if (const QJsonValue overlay = changes.value("overlay"_L1); overlay.isObject())
        changes["overlay"_L1] = without(overlay.toObject(), defaults["overlay"_L1].toObject());
    for (const auto &[list, required] : requiredByList.asKeyValueRange()) {
        if (changes.contains(list))
            changes[list] = changesInItems(changes.value(list).toArray(), list, required);
    }
    return changes;
}

} // namespace hud
