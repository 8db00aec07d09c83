#include "layouteditor.h"

#include "models/notifier.h"
#include "profiles/document.h"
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

} // namespace

LayoutEditor::~LayoutEditor()
{
    if (m_dragged && m_editor) {
        m_editor->disconnect(this);
        m_editor->endGesture();
    }
}

void LayoutEditor::setEditor(ProfileEditor *editor)
{
    const Notifier notifier(this);
    if (m_editor)
        m_editor->disconnect(this);
    m_editor = editor;
    if (editor)
        connect(editor, &ProfileEditor::changed, this, [this] { select(m_selected); });
}

void LayoutEditor::select(const QString &id)
{
    const Notifier notifier(this);
    m_selectedIndex = m_editor ? m_editor->find(u"widgets"_s, u"id"_s, id) : -1;
    m_selected = m_selectedIndex < 0 ? QString() : id;
}

void LayoutEditor::setBox(const QString &id, const QRectF &box)
{
    m_boxes.insert(id, box);
}

void LayoutEditor::beginDrag()
{
    m_dragged = selectedWidget();
    m_draggedBox = m_boxes.value(m_selected);
    if (m_dragged)
        m_editor->beginGesture();
}

void LayoutEditor::drag(Grip grip, double dx, double dy, bool ignoresSnapping)
{
    if (!m_dragged)
        return;
    const Notifier notifier(this);
    hud::Widget widget = *m_dragged;
    QRectF box = m_draggedBox;
    if (grip == Move) {
        box.translate(dx, dy);
        const hud::Snap snap = m_snaps && !ignoresSnapping
                                   ? hud::snapped(box, m_layout, otherBoxes())
                                   : hud::Snap{hud::keptOnCanvas(box, m_layout)};
        box = snap.box;
        m_guides = {snap.guideX.value_or(-1), snap.guideY.value_or(-1)};
        widget.anchor = hud::nearestAnchor(box, m_layout);
    } else if (grip == Scale) {
        widget.scale = steppedScale(widget.scale * (1 + (dx + dy) / (box.width() + box.height())));
        box.setSize(box.size() * widget.scale / m_dragged->scale);
    } else {
        widget.width = std::clamp(std::round((box.width() + dx) / widget.scale),
                                  hud::NarrowestWidget, hud::WidestWidget);
        box.setWidth(widget.width * widget.scale);
    }
    widget.offset = hud::offsetFrom(widget.anchor, hud::keptOnCanvas(box, m_layout), m_layout);
    store(widget);
}

void LayoutEditor::endDrag()
{
    const Notifier notifier(this);
    m_guides = {-1, -1};
    if (std::exchange(m_dragged, std::nullopt))
        m_editor->endGesture();
}

void LayoutEditor::nudge(double dx, double dy)
{
    if (std::optional<hud::Widget> widget = selectedWidget()) {
        widget->offset += hud::Widget{.anchor = widget->anchor, .offset = {dx, dy}}.shift();
        store(*widget);
    }
}

void LayoutEditor::magnify(double step)
{
    if (std::optional<hud::Widget> widget = selectedWidget()) {
        widget->scale = steppedScale(widget->scale + step);
        store(*widget);
    }
}

void LayoutEditor::setAnchor(double x, double y)
{
    if (std::optional<hud::Widget> widget = selectedWidget()) {
        widget->anchor = {x, y};
        if (m_boxes.contains(m_selected))
            widget->offset = hud::offsetFrom(widget->anchor, m_boxes[m_selected], m_layout);
        store(*widget);
    }
}

void LayoutEditor::add(const QString &kind)
{
    const qsizetype index = hud::widgetKindNames().indexOf(kind);
    if (index < 0 || !m_editor)
        return;
    hud::Widget widget = hud::Widget::standard(hud::WidgetKind(index));
    // The first of a kind has its place; a further one starts in the middle, which is free.
    if (m_editor->find(u"widgets"_s, u"kind"_s, kind) >= 0) {
        widget.anchor = {0.5, 0.5};
        widget.offset = {};
    }
    insert(widget);
}

void LayoutEditor::duplicate()
{
    if (std::optional<hud::Widget> widget = selectedWidget()) {
        widget->offset += {24, 24};
        insert(*widget);
    }
}

void LayoutEditor::remove()
{
    if (m_selectedIndex >= 0)
        m_editor->remove(selectedPath());
}

QString LayoutEditor::selectedPath() const
{
    return u"widgets/%1"_s.arg(m_selectedIndex);
}

std::optional<hud::Widget> LayoutEditor::selectedWidget() const
{
    if (m_selectedIndex < 0)
        return {};
    hud::Widget widget = hud::readWidget(hud::Field(m_editor->value(selectedPath())));
    widget.id = m_selected;
    return widget;
}

QList<QRectF> LayoutEditor::otherBoxes() const
{
    QList<QRectF> boxes;
    for (const QJsonValue widget : m_editor->value(u"widgets"_s).toArray()) {
        const QString id = widget["id"_L1].toString();
        if (id != m_selected && widget["enabled"_L1].toBool() && m_boxes.contains(id))
            boxes.append(m_boxes[id]);
    }
    return boxes;
}

void LayoutEditor::store(const hud::Widget &widget)
{
    if (widget.id == m_selected) {
        m_editor->set(selectedPath(), hud::withUnknownFields(hud::writeWidget(widget),
                                                             m_editor->value(selectedPath())));
    }
}

void LayoutEditor::insert(hud::Widget widget)
{
    widget.id =
        m_editor->freeValue(u"widgets"_s, u"id"_s, hud::widgetKindNames().at(int(widget.kind)));
    m_editor->append(u"widgets"_s, hud::writeWidget(widget));
    select(widget.id);
}
