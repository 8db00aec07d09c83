#include "feedwriter.h"

#include "hud/userfiles.h"
#include "scripting/scriptfile.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace hud {
namespace {

QString lookUp(const JsonPath &path)
{
    QString call = u"get(data"_s;
    for (const QJsonValue &key : path)
        call += ", "_L1 + (key.isString() ? luaString(key.toString()) : numberText(key.toDouble()));
    return call + u')';
}

QString inputOf(const Origin &origin)
{
    QString place = origin.isOnDisk() ? origin.path : origin.url.toString();
    if (const QString home = homePath() + u'/'; place.startsWith(home))
        place.replace(0, home.size(), u"~/"_s); // So that it can be shared.
    const QString entry = QLatin1StringView(Origin::KindNames.at(origin.kind)) + " = "_L1;
    if (origin.kind != Origin::Poll)
        return entry + luaString(place);
    return entry + luaString(place) + ", every = "_L1 + numberText(origin.every);
}

/// Bars that have no colour of their own take these in turn, so that they can be told apart.
QString barOf(const Pick &pick, qsizetype position)
{
    static const QStringList colors{u"accent"_s, u"warning"_s, u"positive"_s, u"outline"_s};
    QString bar = "attribute = "_L1 + luaString(pick.name);
    if (pick.role == Pick::Bar)
        bar += ", max = "_L1 + luaString("Max"_L1 + pick.name);
    const QString role = pick.name.toLower();
    const bool isRole = role == "health"_L1 || role == "mana"_L1 || role == "stamina"_L1;
    bar += ", color = "_L1 + luaString(isRole ? role : colors.at(position % colors.size()));
    return "{ "_L1 + bar + " },"_L1;
}

/// What follows a field's name, or nothing for a field with no lines.
QString block(const QString &opening, const QStringList &lines, int indent)
{
    const QString margin(indent, u' ');
    if (lines.isEmpty())
        return {};
    return margin + opening + " = {\n  "_L1 + margin + lines.join("\n  "_L1 + margin) + u'\n'
           + margin + "},\n"_L1;
}

constexpr QLatin1StringView
    TextFunction(R"(-- An object stands for its name or id, and a list for its items.
local function text(value)
  if type(value) ~= "table" then return value ~= nil and tostring(value) or nil end
  local items = {}
  for _, item in ipairs(value) do items[#items + 1] = text(item) end
  return text(value.name or value.id) or table.concat(items, ", ")
end

)");

constexpr QLatin1StringView EffectFunction(R"(local effects, isOn = {}, {}

-- It stays as it was, unless this message is of a kind that tells it.
local function effect(tag, isTold, value)
  if isTold then isOn[tag] = value and value ~= 0 and value ~= "" end
  if isOn[tag] then effects[#effects + 1] = { tags = { tag } } end
end

)");

constexpr QLatin1StringView ListFunction(R"(local lists, isDeclared = {}, {}

-- An effect for each item, which is declared when it first appears.
local function listed(key, isTold, list, out)
  if isTold then lists[key] = type(list) == "table" and list or {} end
  local declared = #entries
  for _, item in ipairs(lists[key] or {}) do
    local name = text(item) or ""
    if name ~= "" and not isDeclared[name] and #entries < 500 then
      isDeclared[name] = true
      entries[#entries + 1] = { tag = name, name = name }
    end
    if isDeclared[name] then effect(name, true, true) end
  end
  if #entries > declared then out:send { type = "hello", effectUi = entries } end
end

)");

constexpr QLatin1StringView PetFunction(R"(local petMax

local function pet(name, health, max)
  petMax = max or petMax
  return health and petMax and petMax > 0
    and { name = name, percent = health / petMax, maxHealth = petMax }
end

)");

struct Lines
{
    QString name;
    QString pet;
    QStringList bars;
    QStringList attributes;
    QStringList texts;
    QStringList entries;
    QStringList effects;
    bool hasList = false;
};

Lines linesFor(const FeedPlan &plan)
{
    // A reply or a file is the whole state, so a value that it lacks is gone.
    const bool isWhole = plan.origin.kind == Origin::Poll || plan.origin.kind == Origin::File;
    const QString orGone = isWhole ? u" or false"_s : QString();
    Lines lines;
    for (const Pick &pick : plan.picks) {
        const QString quoted = luaString(pick.name);
        const QString value = lookUp(pick.path);
        const QString isTold = plan.kindKey.isEmpty() ? u"true"_s : lookUp(pick.path.first(1));
        const QString max = pick.maxPath.isEmpty() ? numberText(pick.max)
                                                   : u"tonumber(%1)"_s.arg(lookUp(pick.maxPath));
        if (pick.role == Pick::Effect && pick.isList) {
            lines.hasList = true;
            lines.effects.append(u"listed(%1, %2, %3, out)"_s.arg(quoted, isTold, value));
        } else if (pick.role == Pick::Effect) {
            lines.entries.append(u"{ tag = %1 },"_s.arg(quoted));
            lines.effects.append(u"effect(%1, %2, %3)"_s.arg(quoted, isTold, value));
        } else if (pick.role == Pick::Pet) {
            lines.pet = u"pet(%1, tonumber(%2), %3)%4"_s.arg(quoted, value, max, orGone);
        } else if (pick.role == Pick::Text) {
            lines.texts.append(u"[%1] = text(%2)%3,"_s.arg(quoted, value, orGone));
        } else if (pick.role == Pick::Name) {
            lines.name = u"text(%1)"_s.arg(value);
        } else {
            lines.bars.append(barOf(pick, lines.bars.size()));
            lines.attributes.append(u"[%1] = tonumber(%2)%3,"_s.arg(quoted, value, orGone));
        }
        if (pick.role == Pick::Bar)
            lines.attributes.append(u"[%1] = %2,"_s.arg(luaString("Max"_L1 + pick.name), max));
    }
    return lines;
}

} // namespace

QString kindKeyOf(const QJsonValue &message)
{
    static const QRegularExpression usual(
        uR"(^((event|message|msg)_?)?(type|kind)$|^event(_?name)?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    for (const QString &key : message.toObject().keys()) {
        if (message[key].isString() && key.contains(usual))
            return key;
    }
    return {};
}

QJsonValue underItsKind(const QJsonValue &message, const QString &kindKey)
{
    return kindKey.isEmpty() ? message
                             : QJsonObject{{message[kindKey].toString(u"other"_s), message}};
}

QByteArray writeFeed(const FeedPlan &plan)
{
    const Lines lines = linesFor(plan);
    QString code = u"-- A Hudscope feed. It is read again whenever you save it.\n\n"_s;
    if (!lines.texts.isEmpty() || !lines.name.isEmpty() || lines.hasList)
        code += TextFunction;
    const bool hasEffects = !lines.effects.isEmpty();
    if (hasEffects)
        code += "local entries = {"_L1 + (QStringList(QString()) + lines.entries).join("\n  "_L1)
                + "\n}\n"_L1 + EffectFunction;
    if (lines.hasList)
        code += ListFunction;
    if (!lines.pet.isEmpty())
        code += PetFunction;
    code += u"return {\n  id = %1,\n  name = %2,\n  inputs = { { %3 } },\n"_s.arg(
        luaString(plan.id), luaString(plan.name), inputOf(plan.origin));
    code +=
        block(u"bars"_s, lines.bars, 2) + (hasEffects ? u"  effectUi = entries,\n"_s : QString());
    code += "  read = function(data, input, out)\n"_L1;
    if (!plan.kindKey.isEmpty())
        code += u"    data = { [get(data, %1) or \"other\"] = data } -- Under its kind.\n"_s.arg(
            luaString(plan.kindKey));
    if (hasEffects)
        code += "    effects = {}\n    "_L1 + lines.effects.join("\n    "_L1) + u'\n';
    code += "    out:send {\n      name = "_L1
            + (lines.name.isEmpty() ? luaString(plan.name) + ", npc = true"_L1 : lines.name)
            + ",\n"_L1;
    code += block(u"attributes"_s, lines.attributes, 6)
            + (hasEffects ? u"      effects = effects,\n"_s : QString());
    if (!lines.pet.isEmpty())
        code += "      pet = "_L1 + lines.pet + ",\n"_L1;
    if (!lines.texts.isEmpty())
        code += "    }\n    out:send {\n      type = \"match\",\n"_L1
                + block(u"attributes"_s, lines.texts, 6);
    return withPicks(QString(code + "    }\n  end,\n}\n\n"_L1).toUtf8(), plan);
}

} // namespace hud
