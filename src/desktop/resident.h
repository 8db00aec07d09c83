#pragma once

#include <QKeySequence>

#include <functional>
#include <memory>

// Running in the background while a game has the screen. Only Windows leaves these to a program;
// other desktops have settings of their own for them.
namespace desktop {

bool canBeResident();

bool startsWithSession();
/// With `--tray`. Returns whether that could be stored.
bool setStartsWithSession(bool starts);

inline bool isFunctionKey(Qt::Key key)
{
    return key >= Qt::Key_F1 && key <= Qt::Key_F24;
}

/// Calls back for that key whatever has the focus, until the result is destroyed. It must be a
/// function key, a letter or a digit. Null if another program has it.
std::shared_ptr<void> grabKey(QKeyCombination key, const std::function<void()> &callback);

/// Lets another program's window come to the front in this one's place.
void yieldForeground();

} // namespace desktop
