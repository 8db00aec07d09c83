#include "hud/widgetkinds.h"
#include "layouteditor.h"
#include "models/notifier.h"
#include "profiles/layoutedits.h"
#include "profiles/layoutjson.h"
#include "profiles/placement.h"

using namespace Qt::StringLiterals;

namespace {

double steppedScale(double scale)
{
    constexpr double StepsPerUnit = 20;
    return std::clamp(std::round(scale * StepsPerUnit) / StepsPerUnit, hud::SmallestScale,
                      hud::LargestScale);
}

double lengthInRange(double length)
{
    return std::clamp(std::round(length), hud::NarrowestWidget, hud::WidestWidget);
}

/// From the corner of its area, in the layout's own pixels.
QRectF ownBoxOf(const hud::Frame &frame)
{
    return {(frame.box.topLeft() - frame.area.topLeft()) / frame.zoom,
            frame.box.size() / frame.zoom};
}

QSizeF canvasOf(const hud::Frame &frame)
{
    return frame.area.size() / frame.zoom;
}

/// It takes the nearest anchor, and so keeps its place on a screen of another shape.
void putAt(hud::Widget &widget, const QRectF &box, QSizeF canvas)
{
    widget.anchor = hud::nearestAnchor(box, canvas);
    widget.offset = hud::offsetFrom(widget.anchor, box, canvas);
}

} // namespace

bool LayoutEditor::isInContainer(const hud::Widget &widget) const
{
    const hud::Widget *parent = hud::findById(m_widgets, widget.parent);
    return parent && hud::widgetKind(parent->kind)->holdsWidgets;
}

std::optional<hud::Frame> LayoutEditor::frameOf(const QString &id) const
{
    for (const hud::Frame &frame : m_layout ? m_layout->scene().frames : QList<hud::Frame>()) {
        if (frame.widgetId == id)
            return frame;
    }
    return {};
}

/// Straight onto the screen, at the place and in the size that it has now.
LayoutEditor::Placed LayoutEditor::setFree(hud::Widget widget, hud::Frame frame) const
{
    const double zoom = m_layout->scene().zoom;
    widget.scale = steppedScale(widget.scale * frame.zoom / zoom);
    frame.zoom = zoom;
    frame.area = {{}, m_layout->size()};
    const QRectF box = ownBoxOf(frame);
    if (widget.grow > 0) {
        widget.width = lengthInRange(box.width() / widget.scale);
        widget.height = lengthInRange(box.height() / widget.scale);
    }
    widget.grow = 0;
    widget.parent.clear();
    putAt(widget, box, canvasOf(frame));
    return {widget, frame};
}

/// What moves when the selection is moved. A widget takes its container along, or leaves it if that
/// fills the screen.
QList<LayoutEditor::Placed> LayoutEditor::movables() const
{
    QStringList ids;
    for (const QString &id : m_selection) {
        const hud::Widget *outer = hud::findById(m_widgets, id);
        while (isInContainer(*outer))
            outer = hud::findById(m_widgets, outer->parent);
        ids.append(outer->grow > 0 ? id : outer->id);
    }
    QList<Placed> placed;
    for (const QString &id : hud::outermostOf(m_widgets, ids)) {
        const hud::Widget &widget = *hud::findById(m_widgets, id);
        if (const std::optional<hud::Frame> frame = frameOf(id))
            placed.append(isInContainer(widget) || widget.grow > 0 ? setFree(widget, *frame)
                                                                   : Placed{widget, *frame});
    }
    return placed;
}

QList<QRectF> LayoutEditor::boxesBeside(const QList<Placed> &moving) const
{
    QList<QRectF> boxes;
    for (const hud::Widget &widget : m_widgets) {
        const auto isIt = [&](const Placed &it) { return it.widget.id == widget.id; };
        const std::optional<hud::Frame> frame = frameOf(widget.id);
        if (frame && widget.grow == 0 && widget.parent == moving.first().widget.parent
            && std::none_of(moving.begin(), moving.end(), isIt))
            boxes.append(ownBoxOf(*frame));
    }
    return boxes;
}

void LayoutEditor::store(const QList<Placed> &changed)
{
    QList<hud::Widget> widgets = m_widgets;
    for (const Placed &placed : changed) {
        if (const qsizetype index = hud::indexOfId(widgets, placed.widget.id); index >= 0)
            widgets[index] = placed.widget;
    }
    store(widgets);
}

void LayoutEditor::beginDrag()
{
    if (!m_editor)
        return;
    m_dragged = movables();
    const hud::Widget *widget = hud::findById(m_widgets, selected());
    const std::optional<hud::Frame> frame = frameOf(selected());
    m_sized = widget && frame ? std::optional(Placed{*widget, *frame}) : std::nullopt;
    m_isDragging = true;
    m_editor->beginGesture();
}

void LayoutEditor::drag(Grip grip, double dx, double dy, bool ignoresSnapping)
{
    if (grip != Move)
        dragSize(grip, {dx, dy});
    if (grip != Move || m_dragged.isEmpty())
        return;

    const Notifier notifier(this);
    const hud::Frame lead = m_dragged.first().frame;
    hud::Frame whole = lead;
    for (const Placed &placed : std::as_const(m_dragged))
        whole.box |= placed.frame.box;
    const QRectF wanted = ownBoxOf(whole).translated(QPointF(dx, dy) / lead.zoom);
    const hud::Snap snap = m_snaps && !ignoresSnapping
                               ? hud::snapped(wanted, canvasOf(lead), boxesBeside(m_dragged))
                               : hud::Snap{hud::keptOnCanvas(wanted, canvasOf(lead))};
    m_guides = {snap.guideX ? lead.area.x() + *snap.guideX * lead.zoom : -1,
                snap.guideY ? lead.area.y() + *snap.guideY * lead.zoom : -1};

    const QPointF way = (snap.box.topLeft() - ownBoxOf(whole).topLeft()) * lead.zoom;
    QList<Placed> moved = m_dragged;
    for (auto &[widget, frame] : moved)
        putAt(widget, ownBoxOf(frame).translated(way / frame.zoom), canvasOf(frame));
    store(moved);
}

/// Its top left corner stays where it is.
void LayoutEditor::dragSize(Grip grip, QPointF by)
{
    if (!m_sized)
        return;
    auto [widget, frame] = *m_sized;
    QRectF box = ownBoxOf(frame);
    by /= frame.zoom;
    if (grip == Scale) {
        widget.scale =
            steppedScale(widget.scale * (1 + (by.x() + by.y()) / (box.width() + box.height())));
        box.setSize(box.size() * widget.scale / m_sized->widget.scale);
    } else if (grip == Widen) {
        widget.width = lengthInRange((box.width() + by.x()) / widget.scale);
        box.setWidth(widget.width * widget.scale);
    } else {
        widget.height = lengthInRange((box.height() + by.y()) / widget.scale);
        // Most kinds take a height as a limit, and grow no taller than what they show.
        if (hud::widgetKind(widget.kind)->holdsWidgets
            || hud::standardWidget(widget.kind).height > 0)
            box.setHeight(widget.height * widget.scale);
    }
    if (!isInContainer(widget))
        widget.offset = hud::offsetFrom(widget.anchor, hud::keptOnCanvas(box, canvasOf(frame)),
                                        canvasOf(frame));
    store(QList{Placed{widget, frame}});
}

void LayoutEditor::endDrag()
{
    const Notifier notifier(this);
    m_guides = {-1, -1};
    m_dragged.clear();
    m_sized.reset();
    if (std::exchange(m_isDragging, false) && m_editor)
        m_editor->endGesture();
}

void LayoutEditor::nudge(double dx, double dy)
{
    QList<hud::Widget> widgets = m_widgets;
    QStringList held;
    for (const QString &id : hud::outermostOf(m_widgets, m_selection)) {
        hud::Widget &widget = widgets[hud::indexOfId(widgets, id)];
        if (isInContainer(widget))
            held.append(id);
        else
            widget.offset += hud::Widget{.anchor = widget.anchor, .offset = {dx, dy}}.shift();
    }
    hud::reorderWidgets(widgets, held, dx + dy > 0);
    store(widgets);
}

void LayoutEditor::magnify(double step)
{
    QList<hud::Widget> widgets = m_widgets;
    for (const QString &id : hud::outermostOf(m_widgets, m_selection)) {
        hud::Widget &widget = widgets[hud::indexOfId(widgets, id)];
        widget.scale = steppedScale(widget.scale + step);
    }
    store(widgets);
}

void LayoutEditor::setAnchor(double x, double y)
{
    const hud::Widget *chosen = hud::findById(m_widgets, selected());
    if (!chosen)
        return;
    hud::Widget widget = *chosen;
    widget.anchor = {x, y};
    if (const std::optional<hud::Frame> frame = frameOf(widget.id); frame && !frame->area.isEmpty())
        widget.offset = hud::offsetFrom(widget.anchor, ownBoxOf(*frame), canvasOf(*frame));
    store(QList{Placed{widget, {}}});
}

void LayoutEditor::align(bool isAcross, double share)
{
    constexpr double Margin = 32;
    QList<Placed> placed = movables();
    QRectF whole;
    for (const auto &[widget, frame] : std::as_const(placed)) {
        const double margin = Margin * frame.zoom;
        whole |=
            placed.size() > 1 ? frame.box : frame.area.adjusted(margin, margin, -margin, -margin);
    }
    for (auto &[widget, frame] : placed) {
        if (isAcross)
            frame.box.moveLeft(whole.left() + share * (whole.width() - frame.box.width()));
        else
            frame.box.moveTop(whole.top() + share * (whole.height() - frame.box.height()));
        // Held by the edge that is aligned, they stay in line as they grow and shrink.
        widget.anchor = hud::nearestAnchor(ownBoxOf(frame), canvasOf(frame));
        (isAcross ? widget.anchor.rx() : widget.anchor.ry()) = share;
        widget.offset = hud::offsetFrom(widget.anchor, ownBoxOf(frame), canvasOf(frame));
    }
    store(placed);
}

void LayoutEditor::gather(const QString &kind)
{
    QStringList ids = hud::outermostOf(m_widgets, m_selection);
    if (ids.isEmpty() || !hud::widgetKind(kind) || !hud::widgetKind(kind)->holdsWidgets)
        return;
    const hud::Widget first = *hud::findById(m_widgets, ids.first());
    const auto positionOf = [&](const QString &id) {
        const QPointF corner = frameOf(id).value_or(hud::Frame()).box.topLeft();
        return kind == "row"_L1 ? std::pair(corner.x(), corner.y())
                                : std::pair(corner.y(), corner.x());
    };
    std::stable_sort(ids.begin(), ids.end(), [&](const QString &a, const QString &b) {
        return positionOf(a) < positionOf(b);
    });

    hud::Widget container = hud::standardWidget(kind);
    container.id = hud::freeWidgetId(m_widgets, kind);
    container.parent = first.parent;
    container.grow = first.grow;
    QList<hud::Widget> widgets = m_widgets;
    QList<hud::Widget> held;
    double widest = 0;
    double sum = -container.number("gap"_L1);
    for (const QString &id : std::as_const(ids)) {
        hud::Widget &widget = held.emplaceBack(widgets.takeAt(hud::indexOfId(widgets, id)));
        widget.parent = container.id;
        widest = std::max(widest, widget.width * widget.scale);
        sum += widget.width * widget.scale + container.number("gap"_L1);
    }
    if (kind == "row"_L1 || kind == "column"_L1)
        container.width = lengthInRange(kind == "row"_L1 ? sum : widest);
    // It begins where the first of them was.
    const hud::Widget &leader = *hud::findById(m_widgets, ids.first());
    container.anchor = leader.anchor;
    container.offset = leader.offset;
    widgets.insert(std::min(hud::indexOfId(m_widgets, first.id), widgets.size()), container);
    if (store(widgets + held))
        setSelection({container.id});
}

void LayoutEditor::moveInto(const QString &parent)
{
    QList<hud::Widget> widgets = m_widgets;
    for (const QString &id : hud::outermostOf(m_widgets, m_selection)) {
        hud::Widget widget = *hud::findById(m_widgets, id);
        if (widget.parent == parent || hud::isWithin(m_widgets, parent, id))
            continue;
        if (const std::optional<hud::Frame> frame = frameOf(id); frame && parent.isEmpty())
            widget = setFree(widget, *frame).widget;
        widget.parent = parent;
        if (!isInContainer(widget))
            widget.grow = 0;
        widgets.removeAt(hud::indexOfId(widgets, id));
        widgets.append(widget);
    }
    store(widgets);
}
