#pragma once

#include "hud/layout.h"

// Changes to a layout's list of widgets, which keep it a tree.
namespace hud {

/// Whether `id` is `ancestor`, or is held by it at any depth.
bool isWithin(const QList<Widget> &widgets, const QString &id, const QString &ancestor);

/// Those of `ids` that no other of them holds, in the list's order.
QStringList outermostOf(const QList<Widget> &widgets, const QStringList &ids);

/// Those widgets, and all that they hold.
QList<Widget> withContents(const QList<Widget> &widgets, const QStringList &ids);

/// Each widget followed by those that it holds, with how deep it lies.
QList<std::pair<Widget, int>> asOutline(const QList<Widget> &widgets, const QString &parent = {},
                                        int depth = 0);

/// The kind's name, with a number if that is taken.
QString freeWidgetId(const QList<Widget> &widgets, const QString &kind);

/// Appends copies under new ids, and returns those of the outermost. They stay in their container
/// if the list has it.
QStringList pasteWidgets(QList<Widget> &widgets, QList<Widget> copies);

/// Moves each one place on or back among those that have its parent.
void reorderWidgets(QList<Widget> &widgets, const QStringList &ids, bool isOnwards);

} // namespace hud
