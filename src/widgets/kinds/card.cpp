#include "card.h"

#include "hud/display.h"
#include "hud/namedvalues.h"
#include "hud/text.h"
#include "kinds.h"
#include "widgets/plateparts.h"

namespace hud {
namespace {

constexpr double CardPad = 3;
constexpr double NameLine = 19;
constexpr double HealthLine = 16;
constexpr double NumberLine = 15;
constexpr double GearLine = 16;
constexpr double TallPortrait = 64;
constexpr double TallLine = 19;
constexpr qsizetype TallGear = 9;

/// Without the parts that the user has turned off.
PlayerReading readCard(const Drawing &drawing, const Character &who)
{
    const auto lacks = [&](QLatin1StringView part) { return !drawing.widget.flag(part); };
    PlayerReading player = readPlayer(drawing, who);
    if (!lacks("portrait"_L1) && !who.actor->picture.isEmpty()
        && drawing.widget.text("style"_L1) == "wide"_L1)
        player.caption.clear(); // The portrait says it.
    if (const QString badge = drawing.widget.text("badge"_L1); !badge.isEmpty())
        player.level =
            oneLine(valueNamed(badge, who.actor, who.source).value_or(NamedValue()).text);
    if (lacks("level"_L1))
        player.level.clear();
    if (lacks("ultimate"_L1))
        player.ultimate = nullptr;
    if (lacks("items"_L1))
        player.held = nullptr;
    if (lacks("money"_L1))
        player.money = {};
    if (lacks("kills"_L1))
        player.kills.clear();
    if (lacks("effects"_L1) || player.isDead)
        player.effects.clear();
    return player;
}

/// Returns the room for its contents.
Strip drawCardPlate(Drawing &drawing, const PlayerReading &player, const CardPlan &plan,
                    const QRectF &box, bool standsOut)
{
    const double unit = drawing.unit;
    Edges edges = edgesFor(drawing, box.height(), plan.isMirrored);
    if (plan.isTall)
        edges.slant = 0;
    Strip inner{drawSolidBacking(drawing, {}, box, edges, player.isDead && !plan.isTall ? 0.8 : 1),
                plan.isMirrored};
    const Paint clear = withAlpha(drawing, player.paint, 0);
    // In a scoreboard, the colour is all that tells whose team a card is in.
    if (!player.isDead || plan.isTall) {
        const Paint tint =
            withAlpha(drawing, player.paint, (standsOut ? 0.42 : 0.2) * (plan.isTall ? 0.6 : 1));
        drawShape(drawing, u"team"_s, box,
                  plan.isTall       ? Fill{tint}
                  : plan.isMirrored ? Fill{clear, tint}
                                    : Fill{tint, clear},
                  edges);
    }
    if (standsOut) {
        // The plate's own rim keeps it apart from footage of the same colour.
        const double rim = std::max(1.0, drawing.px(1));
        drawShape(drawing, u"observed"_s, box.adjusted(rim, rim, -rim, -rim),
                  {clear, {}, 1.5 * rim, {u"text"_s}}, edges);
    }
    inner.box.adjust(2 * unit, CardPad * unit, -2 * unit, -CardPad * unit);
    return inner;
}

void drawCardName(Drawing &drawing, const PlayerReading &player, Strip line)
{
    const double unit = drawing.unit;
    const double size = std::min(14 * unit, 0.9 * line.box.height());
    const double margin = std::max(0.0, line.box.height() - 15 * unit) / 2;
    if (!player.level.isEmpty())
        drawLevel(drawing, player,
                  line.takeStart(20 * unit, 5 * unit).adjusted(0, margin, 0, -margin));
    // Its room is kept while it is not shown, so that the names stay as they are.
    Strip ultimate{line.takeEnd(player.ultimate ? 42 * unit : 0), line.isMirrored};
    if (player.ultimate && !player.isDead)
        drawUltimate(drawing, *player.ultimate, ultimate);
    if (player.held)
        drawWeapon(drawing, *player.held, line, {12 * unit});
    const TextStyle name{size, TextStyle::Bold, line.start()};
    const TextStyle caption{
        11 * unit, TextStyle::Normal, {}, player.isDead ? u"text"_s : u"dimText"_s};
    const double room =
        line.box.width()
        - std::min(drawing.widthOf(player.caption, caption), 0.45 * line.box.width());
    const double width =
        player.caption.isEmpty() ? room : std::min(room, drawing.widthOf(player.name, name));
    drawFitted(drawing, {}, u"name"_s, line.takeStart(width, 3 * unit), player.name, name);
    drawAtStart(drawing, line, {}, u"caption"_s, player.caption, caption, 0);
}

/// Returns the room that is left.
Strip drawCardNumbers(Drawing &drawing, const PlayerReading &player, Strip line)
{
    const double unit = drawing.unit;
    const double icon = 11 * unit;
    const TextStyle style{11.5 * unit};
    const auto drawWithIcon = [&](const QString &key, const QString &name, const QString &color,
                                  const QString &text, double least) {
        const double width = std::max(least * unit, drawing.widthOf(text, style));
        if (text.isEmpty() || icon + width > line.box.width())
            return;
        drawing.icon(key, squareIn(line.takeStart(icon, 3 * unit), icon), name, {color});
        drawing.text(key, u"value"_s, line.takeStart(width, 4 * unit), text,
                     {style.size, style.weight, line.start()});
    };
    drawWithIcon(u"kills"_s, u"sword"_s, u"dimText"_s, player.kills, 58);
    drawWithIcon(u"money"_s, u"coin"_s, u"warning"_s, player.money.text, 34);
    for (const EffectCell &effect : player.effects.mid(0, 3)) {
        if (line.box.width() >= 13 * unit)
            drawing.icon(effect.key, squareIn(line.takeEnd(13 * unit, 2 * unit), 13 * unit),
                         effect.icon, effect.paint);
    }
    for (const Stat &stat : player.stats) {
        const QString text =
            (stat.label.size() <= 3 ? stat.label.toUpper() : stat.label) + u' ' + stat.text;
        const TextStyle dim{10.5 * unit, TextStyle::Normal, {}, u"dimText"_s};
        if (stat.text != "0"_L1 && drawing.widthOf(text, dim) <= line.box.width())
            drawAtStart(drawing, line, stat.key, u"value"_s, text, dim, 6 * unit);
    }
    return line;
}

void drawWideCard(Drawing &drawing, const PlayerReading &player, const CardPlan &plan, Strip inner)
{
    const double unit = drawing.unit;
    const double opacity = drawing.opacity;
    if (plan.hasPortrait) {
        const double width =
            std::min(0.8 * inner.box.height() + 6 * unit, 0.25 * inner.box.width());
        drawPlayerPicture(drawing, player, player.picture, inner.takeStart(width, unit),
                          {edgesFor(drawing, inner.box.height()).corner / 2});
    }
    inner.box.adjust(4 * unit, 0, -4 * unit, 0);
    const double spare = inner.box.height() - (plan.height() - 2 * CardPad) * unit;
    const double squeeze = std::min(1.0, inner.box.height() / (inner.box.height() - spare));
    inner.takeTop(std::max(0.0, spare / 2));

    drawing.opacity = opacity * (player.isDead ? DeadCard : 1);
    drawCardName(drawing, player, inner.takeTop(squeeze * NameLine * unit));
    drawing.opacity = opacity;
    if (plan.hasHealth)
        drawVitals(drawing, player, inner.takeTop(squeeze * HealthLine * unit),
                   drawing.widget.flag("respawn"_L1));
    drawing.opacity = opacity * (player.isDead ? DeadCard : 1);
    Strip rest;
    if (plan.hasNumbers)
        rest = drawCardNumbers(drawing, player, inner.takeTop(NumberLine * unit));
    if (plan.hasGear)
        drawGear(drawing, player.gear,
                 plan.isBroad ? rest.reversed() : inner.takeTop(GearLine * unit));
}

void drawTallGear(Drawing &drawing, PlayerReading player, const CardPlan &plan, Strip inner)
{
    const double unit = drawing.unit;
    if (player.held)
        player.gear.prepend(player.held);
    const qsizetype shown = player.gear.size() > TallGear ? TallGear - 1 : player.gear.size();
    const double pitch = inner.box.width() / 3;
    const auto cellOf = [&](qsizetype i) {
        const qsizetype row = i / 3;
        return plan.hasGearPictures
                   ? QRectF(inner.box.left() + double(i % 3) * pitch + unit,
                            inner.box.top() + double(row) * 26 * unit, pitch - 2 * unit, 24 * unit)
                   : QRectF(inner.box.left(), inner.box.top() + double(i) * 13 * unit,
                            inner.box.width(), 13 * unit);
    };
    drawing.more(u"gear"_s, cellOf(shown), player.gear.size() - shown, 10.5 * unit);
    for (qsizetype i = 0; i < shown; ++i) {
        const SlotView &slot = *player.gear.at(i);
        const QString key = "slot "_L1 + slot.id;
        if (!plan.hasGearPictures || slot.picture.isEmpty())
            drawFitted(drawing, key, u"label"_s, cellOf(i), oneLine(slot.name),
                       {10.5 * unit, TextStyle::Normal, TextStyle::Centre});
        else if (slot.kind == Slot::Weapon)
            drawing.icon(key, cellOf(i), slot.picture, {u"text"_s});
        else
            drawing.picture(key, cellOf(i), slot.picture, {u"text"_s});
    }
}

void drawTallCard(Drawing &drawing, const PlayerReading &player, const CardPlan &plan, Strip inner)
{
    const double unit = drawing.unit;
    inner = {inner.box.adjusted(3 * unit, unit, -3 * unit, 0)};
    drawFitted(drawing, {}, u"name"_s, inner.takeTop(NameLine * unit).box, player.name,
               {14 * unit, TextStyle::Bold, TextStyle::Centre});
    Strip second = inner.takeTop(TallLine * unit, 2 * unit);
    if (!player.level.isEmpty())
        drawLevel(drawing, player,
                  second.takeStart(20 * unit, 3 * unit).adjusted(0, 2 * unit, 0, -2 * unit));
    if (player.ultimate)
        drawUltimate(drawing, *player.ultimate, second);
    drawFitted(drawing, {}, u"caption"_s, second.box, player.caption,
               {11 * unit, TextStyle::Normal, TextStyle::Centre, u"dimText"_s});
    if (plan.hasPortrait) {
        drawPlayerPicture(drawing, player, player.picture,
                          inner.takeTop((TallPortrait - 4) * unit, 4 * unit).box,
                          {edgesFor(drawing, TallPortrait * unit).corner / 2});
    }
    if (plan.hasHealth)
        drawVitals(drawing, player, inner.takeTop(HealthLine * unit),
                   drawing.widget.flag("respawn"_L1));
    if (plan.hasNumbers) {
        drawFitted(drawing, u"kills"_s, u"value"_s, inner.takeTop(TallLine * unit).box,
                   player.kills, {14 * unit, TextStyle::Bold, TextStyle::Centre});
    }
    QList<Stat> stats = player.stats;
    if (!player.money.text.isEmpty())
        stats.prepend(player.money);
    for (qsizetype i = 0; i < plan.stats; ++i) {
        Strip line = inner.takeTop(TallLine * unit);
        const Stat stat = stats.value(i);
        drawing.plate(u"rule %1"_s.arg(i), {line.box.topLeft(), QSizeF(line.box.width(), 1)},
                      withAlpha(drawing, {u"text"_s}, 0.14), 0);
        drawAtEnd(drawing, line, stat.key, u"value"_s, stat.text, {12 * unit, TextStyle::Bold},
                  2 * unit);
        drawFitted(drawing, stat.key, u"label"_s, line.box, stat.label.toUpper(),
                   {9.5 * unit, TextStyle::Medium, TextStyle::Left, u"dimText"_s});
    }
    inner.takeTop(3 * unit);
    if (plan.hasGear)
        drawTallGear(drawing, player, plan, inner);
}

} // namespace

double CardPlan::height() const
{
    const double common = 2 * CardPad + NameLine + (hasHealth ? HealthLine : 0);
    if (!isTall)
        return common + (hasNumbers ? NumberLine : 0) + (hasGear && !isBroad ? GearLine : 0);
    return common + 8 + (hasPortrait ? TallPortrait : 0)
           + TallLine * double(1 + int(hasNumbers) + stats)
           + (!hasGear          ? 0
              : hasGearPictures ? 78
                                : 13 * TallGear);
}

CardPlan planCards(const Drawing &drawing, const SourceView &source, double width)
{
    const Widget &widget = drawing.widget;
    CardPlan plan{widget.text("style"_L1) == "tall"_L1, widget.flag("mirror"_L1)};
    bool hasMoney = false;
    int photoLead = 0;
    for (const ActorView *actor : playersOf(source, nullptr)) {
        plan.hasPortrait = plan.hasPortrait || !actor->picture.isEmpty();
        photoLead += actor->photo.isEmpty() ? -1 : 1;
        plan.hasHealth = plan.hasHealth || actor->dead || !briefGauges(*actor).isEmpty();
        plan.hasNumbers =
            plan.hasNumbers || (widget.flag("kills"_L1) && actor->attributes.find(u"Kills"_s));
        hasMoney =
            hasMoney || actor->attributes.find(u"Money"_s) || actor->attributes.find(u"Gold"_s);
        for (const SlotView &slot : actor->slots) {
            plan.hasGear = plan.hasGear || slot.kind != Slot::Ability;
            plan.hasGearPictures = plan.hasGearPictures || hasOwnPicture(&slot);
        }
    }
    plan.hasPortrait = (plan.hasPortrait || photoLead >= 0) && widget.flag("portrait"_L1);
    plan.hasHealth = plan.hasHealth && widget.flag("health"_L1);
    plan.hasGear = plan.hasGear && widget.flag("items"_L1);
    plan.stats =
        namesIn(widget.text("values"_L1)).size() + int(hasMoney && widget.flag("money"_L1));
    plan.hasNumbers = plan.hasNumbers || (!plan.isTall && plan.stats > 0);
    plan.isBroad = plan.hasNumbers && width >= 300 * drawing.unit;
    return plan;
}

void drawPlayerCard(Drawing &drawing, const Character &who, CardPlan plan, const QRectF &box)
{
    for (bool *line : {&plan.hasGear, &plan.hasNumbers}) {
        if (!plan.isTall && plan.height() * drawing.unit > box.height() + 1)
            *line = false;
    }
    const PlayerReading player = readCard(drawing, who);
    drawing.fade(who.source->stale);
    // Alone, it has no others to stand out from.
    const bool standsOut =
        player.isObserved && (drawing.isRepeated || drawing.widget.kind == "team"_L1);
    const Strip inner = drawCardPlate(drawing, player, plan, box, standsOut);
    if (plan.isTall)
        drawTallCard(drawing, player, plan, inner);
    else
        drawWideCard(drawing, player, plan, inner);
}

QSizeF drawCard(Drawing &drawing)
{
    const CardPlan plan = planCards(drawing, *drawing.character.source, drawing.room.width);
    const double needed = drawing.px(plan.height());
    const double least = plan.isTall ? needed : std::min(needed, drawing.px(LowestCard));
    const QSizeF size(drawing.room.width, std::max(least, drawing.heightFor(needed)));
    drawPlayerCard(drawing, drawing.character, plan, {{}, size});
    return size;
}

} // namespace hud
