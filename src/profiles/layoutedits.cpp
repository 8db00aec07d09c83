#include "layoutedits.h"

#include <span>

namespace hud {

bool isWithin(const QList<Widget> &widgets, const QString &id, const QString &ancestor)
{
    const Widget *widget = findById(widgets, id);
    while (widget && widget->id != ancestor)
        widget = findById(widgets, widget->parent);
    return widget != nullptr;
}

QStringList outermostOf(const QList<Widget> &widgets, const QStringList &ids)
{
    QStringList outermost;
    for (const Widget &widget : widgets) {
        const auto holdsIt = [&](const QString &id) {
            return isWithin(widgets, widget.parent, id);
        };
        if (ids.contains(widget.id) && std::none_of(ids.begin(), ids.end(), holdsIt))
            outermost.append(widget.id);
    }
    return outermost;
}

QList<Widget> withContents(const QList<Widget> &widgets, const QStringList &ids)
{
    QList<Widget> found = widgets;
    found.removeIf([&](const Widget &widget) {
        return std::none_of(ids.begin(), ids.end(),
                            [&](const QString &id) { return isWithin(widgets, widget.id, id); });
    });
    return found;
}

QList<std::pair<Widget, int>> asOutline(const QList<Widget> &widgets, const QString &parent,
                                        int depth)
{
    QList<std::pair<Widget, int>> outline;
    for (const Widget &widget : widgets) {
        if (widget.parent == parent)
            outline << std::pair(widget, depth) << asOutline(widgets, widget.id, depth + 1);
    }
    return outline;
}

QString freeWidgetId(const QList<Widget> &widgets, const QString &kind)
{
    // Without spaces, as an id goes into addresses.
    QString id = kind;
    for (int number = 2; findById(widgets, id); ++number)
        id = kind + u'-' + QString::number(number);
    return id;
}

QStringList pasteWidgets(QList<Widget> &widgets, QList<Widget> copies)
{
    const QList<Widget> before = widgets;
    QHash<QString, QString> newIds;
    for (Widget &copy : copies) {
        copy.id = *newIds.insert(copy.id, freeWidgetId(widgets, copy.kind));
        widgets.append(copy);
    }
    QStringList outermost;
    for (Widget &copy :
         std::span(widgets.data(), size_t(widgets.size())).subspan(size_t(before.size()))) {
        if (newIds.contains(copy.parent)) {
            copy.parent = newIds.value(copy.parent);
            continue;
        }
        if (!copy.parent.isEmpty() && !findById(before, copy.parent)) {
            copy.parent.clear();
            copy.grow = 0; // It would fill the screen.
        }
        const auto liesBeneath = [&](const Widget &it) {
            return it.parent == copy.parent && it.anchor == copy.anchor && it.offset == copy.offset;
        };
        while (std::any_of(before.begin(), before.end(), liesBeneath))
            copy.offset += {24, 24};
        outermost.append(copy.id);
    }
    return outermost;
}

void reorderWidgets(QList<Widget> &widgets, const QStringList &ids, bool isOnwards)
{
    if (isOnwards)
        std::reverse(widgets.begin(), widgets.end());
    for (qsizetype i = 0; i < widgets.size(); ++i) {
        qsizetype sibling = i - 1;
        while (sibling >= 0 && widgets.at(sibling).parent != widgets.at(i).parent)
            --sibling;
        if (sibling >= 0 && ids.contains(widgets.at(i).id) && !ids.contains(widgets.at(sibling).id))
            widgets.swapItemsAt(i, sibling);
    }
    if (isOnwards)
        std::reverse(widgets.begin(), widgets.end());
}

} // namespace hud
