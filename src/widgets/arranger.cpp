#include "arranger.h"

#include "hud/conditions.h"
#include "hud/widgetkinds.h"
#include "kinds/kinds.h"
#include "plateparts.h"
#include "profiles/layoutedits.h"

namespace hud {
namespace {

/// A layout that repeats a party for each character could otherwise ask for tens of thousands.
constexpr qsizetype MostDrawings = 2000;
constexpr double Unbounded = 1e6;

const KindDrawer *drawerOf(const Widget &widget)
{
    const auto *found = std::find_if(KindDrawers.begin(), KindDrawers.end(),
                                     [&](const KindDrawer &it) { return it.kind == widget.kind; });
    return found == KindDrawers.end() ? nullptr : found;
}

} // namespace

Arranger::Arranger(const SceneContext &context, const Layout &layout, const QStringList &only)
    : m_context(context)
    , m_layout(layout)
    , m_only(only)
{
    for (const Widget &widget : layout.widgets) {
        if (widget.isEnabled)
            m_children[widget.parent].append(&widget);
        else
            m_hidden.append(widget.id);
    }
}

QStringList Arranger::hidden() const
{
    QStringList ids;
    for (const Widget &widget :
         m_hidden.isEmpty() ? QList<Widget>() : withContents(m_layout.widgets, m_hidden))
        ids.append(widget.id);
    return ids;
}

void Arranger::addFree(Block &block, const QString &parent, const QRectF &area, const Scope &scope,
                       double inset)
{
    for (const Widget *widget : m_children.value(parent)) {
        const Scope own = scopeOf(*widget, scope);
        if (widget->grow > 0) {
            const QRectF box = area.adjusted(inset, inset, -inset, -inset);
            block.add(draw(*widget, scope, {box.width(), box.height(), true},
                           area.translated(-box.topLeft())),
                      box.topLeft());
            continue;
        }
        const double margin = marginOf(*widget, scope, own.unit);
        const QPointF shift = widget->shift() * scope.unit;
        // A container stays on the screen, however much it has to show.
        const double reach =
            widgetKind(widget->kind)->holdsWidgets
                ? area.height() - std::abs(shift.y()) * (widget->anchor.y() == 0.5 ? 2 : 1) - margin
                : Unbounded;
        Block drawn =
            draw(*widget, scope,
                 {std::round(widget->width * own.unit) + 2 * margin, reach + 2 * margin}, {});
        const QSizeF size = drawn.size.isEmpty()
                                ? QSizeF(std::round(widget->width * own.unit),
                                         std::round(std::max(32.0, widget->height) * own.unit))
                                : drawn.size - QSizeF(2 * margin, 2 * margin);
        const QPointF corner(
            std::round(area.left() + widget->anchor.x() * (area.width() - size.width())
                       + shift.x()),
            std::round(area.top() + widget->anchor.y() * (area.height() - size.height())
                       + shift.y()));
        if (drawn.size.isEmpty() && scope.hasFrames)
            block.frames.append({widget->id, {corner, size}, margin, area, scope.unit, true});
        else if (!drawn.frames.isEmpty())
            drawn.frames.first().area = area.translated(QPointF(margin, margin) - corner);
        const QSizeF before = block.size;
        block.add(std::move(drawn), corner - QPointF(margin, margin));
        block.size = before;
    }
}

Scope Arranger::scopeOf(const Widget &widget, Scope scope) const
{
    const auto namesIt = [&](const QString &name) {
        // The parts of a character are asked for of the focus, and not of everyone.
        return namesWidget(name, widget)
               && !(scope.isRepeated && widget.kind == "character"_L1 && name != widget.kind);
    };
    scope.unit *= widget.scale;
    scope.look = scope.look.with(widget.look);
    scope.isWanted = scope.isWanted || std::any_of(m_only.begin(), m_only.end(), namesIt);
    if (const QString actor = widget.text("actor"_L1); !actor.isEmpty())
        scope.character = characterIn(m_context.frame.view, actor);
    if (m_context.isOnAir && m_context.frame.profile.overlay.hidesWhenStale && scope.character.actor
        && scope.character.source->stale)
        scope.character = {};
    return scope;
}

bool Arranger::repeats(const Widget &widget, const Scope &scope) const
{
    return widget.flag("repeat"_L1) && !scope.isRepeated;
}

double Arranger::plateMargin(const Widget &widget, const Scope &scope, double unit)
{
    return widget.flag("plate"_L1) && !scope.isOnPlate ? std::round(8 * unit) : 0;
}

double Arranger::marginOf(const Widget &widget, const Scope &scope, double unit) const
{
    return repeats(widget, scope) ? 0 : plateMargin(widget, scope, unit);
}

double Arranger::outerWidthOf(const Widget &widget, const Scope &scope) const
{
    const double unit = scope.unit * widget.scale;
    return std::round(widget.width * unit) + 2 * marginOf(widget, scope, unit);
}

Drawing Arranger::drawingFor(const Widget &widget, const Scope &scope, const Room &room) const
{
    Drawing drawing{m_context,  widget,           scope.character, room,
                    scope.unit, scope.isRepeated, scope.look};
    drawing.beginPanel(scope.character);
    drawing.fade(false);
    return drawing;
}

Block Arranger::blockOf(Drawing drawing, QSizeF size, const QString &keySuffix)
{
    if (size.isEmpty())
        return {};
    size = {std::round(size.width()), std::round(size.height())};
    for (Panel &panel : drawing.panels) {
        panel.key += keySuffix;
        if (panel.box.isEmpty())
            panel.box = {{}, size};
    }
    return {drawing.panels, {}, size};
}

Block Arranger::onPlate(Block content, const Widget &widget, const Scope &scope,
                        double margin) const
{
    if (margin == 0 || content.size.isEmpty())
        return content;
    const QSizeF size = content.size + QSizeF(2 * margin, 2 * margin);
    Drawing drawing = drawingFor(widget, scope, {});
    drawing.panels.first().isChoice = false;
    // The margin is all the room that there is for the slant, the corners and the border.
    const double slant =
        std::clamp(edgesFor(drawing, size.height()).slant, -0.6 * margin, 0.6 * margin);
    const double corner =
        std::min(scope.look.corner * scope.unit, (slant == 0 ? 2.5 : 1.5) * margin);
    drawBacking(drawing, {}, {{}, size}, {corner, slant}, m_context.plateOpacity);
    Block plate = blockOf(std::move(drawing), size, "\nplate"_L1 + scope.repeatKey);
    plate.add(std::move(content), {margin, margin});
    return plate;
}

Block Arranger::draw(const Widget &widget, const Scope &outer, Room room, const QRectF &area)
{
    Scope scope = scopeOf(widget, outer);
    if (!holds(widget.condition,
               {&m_layout, scope.character.actor, m_context.sourceOf(scope.character),
                scope.isRepeated || !widget.text("actor"_L1).isEmpty()})) {
        if (!m_hidden.contains(widget.id))
            m_hidden.append(widget.id);
        return {};
    }
    const double margin = marginOf(widget, outer, scope.unit);
    room = {room.width - 2 * margin, room.height - 2 * margin, room.fills};
    if (widget.height > 0 && !room.fills)
        room = {room.width, std::min(room.height, std::round(widget.height * scope.unit)), true};
    if (room.width < 1 || room.height < 1 || ++m_drawings > MostDrawings)
        return {};

    const bool holdsWidgets = widgetKind(widget.kind)->holdsWidgets;
    Scope inner = scope;
    inner.isOnPlate = scope.isOnPlate || margin > 0;
    Block content =
        holdsWidgets ? drawContainer(widget, inner, room) : drawLeaf(widget, scope, room);
    if (holdsWidgets && room.fills && !content.size.isEmpty())
        content.size = {room.width, room.height};
    const QRectF box(QPointF(margin, margin), content.size.isEmpty() && room.fills
                                                  ? QSizeF(room.width, room.height)
                                                  : content.size);
    Block block = onPlate(std::move(content), widget, scope, margin);
    if (scope.hasFrames && (!block.size.isEmpty() || !area.isEmpty()))
        block.frames.prepend({widget.id, box, margin, area, outer.unit, block.size.isEmpty()});
    if (!holdsWidgets && !box.isEmpty()) {
        scope.isWanted = outer.isWanted;
        addFree(block, widget.id, box, scope, 0);
    }
    return block;
}

Block Arranger::drawLeaf(const Widget &widget, const Scope &scope, const Room &room)
{
    const KindDrawer *drawer = drawerOf(widget);
    if (!scope.isWanted || (drawer->needsCharacter && !scope.character.actor))
        return {};
    m_showsAlerts = m_showsAlerts || drawer->draw == drawAlerts;
    Drawing drawing = drawingFor(widget, scope, room);
    if (drawer->need && drawer->need(drawing) == Need::Nothing)
        return {};
    const QSizeF size = drawer->draw(drawing);
    if (!widget.parent.isEmpty()
        && (size.width() > room.width + 1 || size.height() > room.height + 1))
        return packingFor(widget, scope, room)
            .more(1, QSizeF(room.width, room.height).boundedTo(size));
    m_drawings += drawing.panels.size() - 1;
    return blockOf(std::move(drawing), size, scope.repeatKey);
}

Need Arranger::needOf(const Widget &widget, const Scope &outer) const
{
    const KindDrawer *drawer = drawerOf(widget);
    const QList<const Widget *> children = m_children.value(widget.id);
    if (drawer ? !drawer->need : children.isEmpty() || repeats(widget, outer))
        return Need::Room;
    const Scope scope = scopeOf(widget, outer);
    if (drawer) {
        return scope.isWanted && (scope.character.actor || !drawer->needsCharacter)
                   ? drawer->need(drawingFor(widget, scope, {}))
                   : Need::Nothing;
    }
    Need most = Need::Nothing;
    for (qsizetype i = 0; i < children.size() && most != Need::Room; ++i)
        most = std::max(most, needOf(*children.at(i), scope));
    return most;
}

qsizetype Arranger::crowdOf(const Widget &widget, const Scope &outer) const
{
    constexpr qsizetype AFew = 3;
    constexpr qsizetype OfRecap = 9;
    const Scope scope = scopeOf(widget, outer);
    if (repeats(widget, outer))
        return repeatsOf(widget, scope).size();
    if (needOf(widget, outer) != Need::Room)
        return 0;
    if (drawerOf(widget))
        return widget.kind == "recap"_L1 ? OfRecap : AFew;
    qsizetype sum = 0;
    for (const Widget *child : m_children.value(widget.id))
        sum += crowdOf(*child, scope);
    return widget.grow > 0 ? sum : AFew;
}

QList<Packed> Arranger::piecesOf(const QList<const Widget *> &widgets, const Scope &scope)
{
    QList<Packed> pieces;
    for (const Widget *child : widgets) {
        const Need need = child->grow > 0 ? needOf(*child, scope) : Need::Room;
        if (need == Need::Nothing)
            continue;
        pieces.append({[this, child, scope](const Room &room) { return draw(*child, scope, room); },
                       outerWidthOf(*child, scope), need == Need::Room ? child->grow : 0});
    }
    return pieces;
}

QList<Character> Arranger::repeatsOf(const Widget &widget, const Scope &scope) const
{
    return scope.character.actor ? withAlikeMerged(
               membersOf(m_context.frame.view, scope.character, widget.text("group"_L1)))
                                 : QList<Character>();
}

Packed Arranger::repeatFor(const Widget &widget, Scope scope, const Character &member, bool isFirst)
{
    const double margin = plateMargin(widget, scope, scope.unit);
    scope = {member,
             scope.unit,
             scope.isWanted,
             scope.isOnPlate || margin > 0,
             true,
             isFirst,
             u'\n' + member.identity(),
             scope.look};
    const QList<Packed> pieces = piecesOf(m_children.value(widget.id), scope);
    Packed repeat{[this, &widget, scope, pieces, margin](const Room &room) {
        const Room inner{room.width - 2 * margin, room.height - 2 * margin, room.fills};
        return onPlate(packColumn(pieces, packingFor(widget, scope, inner), true), widget, scope,
                       margin);
    }};
    for (const Packed &piece : pieces) {
        repeat.width = std::max(repeat.width, piece.width + 2 * margin);
        repeat.grow = std::max(repeat.grow, piece.grow);
    }
    return repeat;
}

Packing Arranger::packingFor(const Widget &widget, const Scope &scope, const Room &room) const
{
    const double font = std::max(10.0, 16 * scope.unit);
    const auto more = [this, &widget, scope, font](qsizetype count, QSizeF size) {
        Drawing drawing = drawingFor(widget, scope, {});
        drawing.more({}, {{}, size}, count, font);
        return blockOf(std::move(drawing), size, "\nmore"_L1 + scope.repeatKey);
    };
    return {room,
            std::round(widget.number("gap"_L1) * scope.unit),
            {std::round(2.5 * font), std::round(1.25 * font)},
            more};
}

Block Arranger::drawContainer(const Widget &widget, const Scope &scope, const Room &room)
{
    const QList<const Widget *> children = m_children.value(widget.id);
    Packing packing = packingFor(widget, scope, room);
    if (children.isEmpty())
        return {};
    if (widget.kind == "split"_L1)
        return drawPanes(children, scope, packing);

    QList<Packed> pieces;
    if (repeats(widget, scope)) {
        const QList<Character> members = repeatsOf(widget, scope);
        for (const Character &member : members.mid(0, widget.number("limit"_L1)))
            pieces.append(repeatFor(widget, scope, member, pieces.isEmpty() && scope.hasFrames));
        packing.unlisted = scope.isWanted ? members.size() - pieces.size() : 0;
    } else {
        pieces = piecesOf(children, scope);
    }
    if (widget.kind == "grid"_L1)
        return packGrid(pieces, packing, widget.number("columns"_L1));
    return widget.kind == "row"_L1 ? packRow(pieces, packing)
                                   : packColumn(pieces, packing, !repeats(widget, scope));
}

Block Arranger::drawPanes(QList<const Widget *> children, const Scope &scope,
                          const Packing &packing)
{
    children.removeIf([&](const Widget *it) { return needOf(*it, scope) == Need::Nothing; });
    if (children.isEmpty())
        return {};
    qsizetype characters = 0;
    for (const Widget *child : children.sliced(1))
        characters += crowdOf(*child, scope);
    const QList<Packed> pieces = piecesOf(children, scope);
    const Packed rest{[&](const Room &room) {
        Packing pane = packing;
        pane.room = room;
        return packColumn(pieces.sliced(1), pane, true);
    }};
    return packPanes(pieces.first(), rest, packing, characters);
}

} // namespace hud
