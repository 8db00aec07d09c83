#include "windowcolors.h"

#include "models/notifier.h"
#include "profiles/display.h"

WindowColors::WindowColors(QQmlEngine &engine)
    : QObject(&engine)
{
    QJSEngine::setObjectOwnership(this, QJSEngine::CppOwnership);
}

WindowColors *WindowColors::create(QQmlEngine *engine, QJSEngine *)
{
    return engine->findChild<WindowColors *>();
}

void WindowColors::set(const hud::Colors &colors, bool animates)
{
    const Notifier notifier(this);
    m_animates = animates;
    for (auto it = colors.begin(); it != colors.end(); ++it)
        m_colors.insert(it.key(), display::paint({{}, it.value()}));
}
