#include "layouteditor.h"

#include "hud/widgetkinds.h"
#include "layoutoutline.h"
#include "models/notifier.h"
#include "profiles/document.h"
#include "profiles/layoutedits.h"
#include "profiles/layoutjson.h"

#include <QScopedValueRollback>

using namespace Qt::StringLiterals;

LayoutEditor::~LayoutEditor()
{
    if (m_isDragging && m_editor) {
        m_editor->disconnect(this);
        m_editor->endGesture();
    }
}

void LayoutEditor::setEditor(ProfileEditor *editor)
{
    if (m_editor)
        m_editor->disconnect(this);
    m_editor = editor;
    if (editor)
        connect(editor, &ProfileEditor::changed, this, &LayoutEditor::read);
    read();
    Q_EMIT editorChanged();
}

void LayoutEditor::setScreen(const QString &name)
{
    if (name == screen() || !hud::screenNames().contains(name))
        return;
    endDrag();
    setSelection({});
    m_screen = hud::screenNamed(name);
    read();
    Q_EMIT screenChanged();
}

void LayoutEditor::setLayout(LayoutModel *layout)
{
    if (m_layout)
        m_layout->disconnect(this);
    m_layout = layout;
    if (layout)
        connect(layout, &LayoutModel::framesChanged, this, &LayoutEditor::showFrames);
    showFrames();
    Q_EMIT layoutChanged();
}

QString LayoutEditor::widgetsPath() const
{
    return hud::widgetsPath(m_screen);
}

void LayoutEditor::select(const QString &id, bool toggles)
{
    QStringList ids = toggles ? m_selection : QStringList();
    if (!ids.removeOne(id))
        ids.append(id);
    setSelection(ids);
}

void LayoutEditor::selectAll()
{
    QStringList ids;
    for (const hud::Widget &widget : std::as_const(m_widgets))
        ids.append(widget.id);
    setSelection(hud::outermostOf(m_widgets, ids));
}

void LayoutEditor::selectWithin(const QRectF &band)
{
    QStringList ids;
    for (const hud::Frame &frame : m_layout ? m_layout->scene().frames : QList<hud::Frame>()) {
        if (band.intersects(frame.box))
            ids.append(frame.widgetId);
    }
    setSelection(hud::outermostOf(m_widgets, ids));
}

void LayoutEditor::add(const QString &kind)
{
    if (!hud::widgetKind(kind))
        return;
    hud::Widget widget = hud::standardWidget(kind);
    widget.id = hud::freeWidgetId(m_widgets, kind);
    // The first of a kind has its place; a further one starts in the middle, which is free.
    if (std::any_of(m_widgets.cbegin(), m_widgets.cend(),
                    [&](const hud::Widget &it) { return it.kind == kind; })) {
        widget.anchor = {0.5, 0.5};
        widget.offset = {};
    }
    const hud::Widget *chosen = hud::findById(m_widgets, selected());
    if (chosen && hud::widgetKind(chosen->kind)->holdsWidgets)
        widget.parent = chosen->id;
    if (store(QList(m_widgets) << widget))
        setSelection({widget.id});
}

void LayoutEditor::copy()
{
    if (!m_selection.isEmpty())
        m_copied = hud::withContents(m_widgets, m_selection);
}

void LayoutEditor::paste()
{
    QList<hud::Widget> widgets = m_widgets;
    const QStringList ids = hud::pasteWidgets(widgets, m_copied);
    if (!ids.isEmpty() && store(widgets))
        setSelection(ids);
}

void LayoutEditor::duplicate()
{
    const QScopedValueRollback copied(m_copied, hud::withContents(m_widgets, m_selection));
    paste();
}

void LayoutEditor::remove()
{
    const QList<hud::Widget> going = hud::withContents(m_widgets, m_selection);
    QList<hud::Widget> widgets = m_widgets;
    widgets.removeIf([&](const hud::Widget &it) { return going.contains(it); });
    store(widgets);
}

void LayoutEditor::reset()
{
    if (m_editor)
        m_editor->reset(widgetsPath());
}

void LayoutEditor::reorder(bool isOnwards)
{
    QList<hud::Widget> widgets = m_widgets;
    hud::reorderWidgets(widgets, m_selection, isOnwards);
    store(widgets);
}

void LayoutEditor::read()
{
    m_widgets.clear();
    for (const QJsonValue item : m_editor ? m_editor->value(widgetsPath()).toArray() : QJsonArray())
        m_widgets.emplaceBack(hud::readWidget(hud::Field(item))).id = item["id"_L1].toString();
    setSelection(m_selection);
}

void LayoutEditor::setSelection(QStringList ids)
{
    const Notifier notifier(this);
    ids.removeIf([this](const QString &id) { return !hud::findById(m_widgets, id); });
    m_selection = ids;
    showFrames();
    Q_EMIT changed();
}

void LayoutEditor::showFrames()
{
    QList<KeyedListModel::Row> rows;
    for (const hud::Frame &frame : m_layout ? m_layout->scene().frames : QList<hud::Frame>()) {
        const hud::Widget *widget = hud::findById(m_widgets, frame.widgetId);
        if (!widget)
            continue; // The scene is a moment behind the profile.
        rows.append(
            {widget->id,
             {widget->id, LayoutOutline::labelOf(*widget), frame.box, frame.margin, frame.isEmpty,
              hud::widgetKind(widget->kind)->holdsWidgets, m_selection.contains(widget->id),
              selected() == widget->id && widget->grow == 0}});
    }
    m_frames.setRows(rows);
}

bool LayoutEditor::store(const QList<hud::Widget> &widgets)
{
    if (!m_editor)
        return false;
    const QJsonArray before = m_editor->value(widgetsPath()).toArray();
    QJsonArray items;
    for (const hud::Widget &widget : widgets)
        items.append(hud::withUnknownFields(hud::writeWidget(widget),
                                            before.at(hud::indexOfId(m_widgets, widget.id))));
    return m_editor->set(widgetsPath(), items);
}
