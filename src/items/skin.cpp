#include "skin.h"

#include "models/notifier.h"
#include "profiles/display.h"

Skin::Skin(QQmlEngine &engine)
    : QObject(&engine)
{
    QJSEngine::setObjectOwnership(this, QJSEngine::CppOwnership);
}

Skin *Skin::create(QQmlEngine *engine, QJSEngine *)
{
    return engine->findChild<Skin *>();
}

void Skin::wear(const hud::Colors &colors, bool animates)
{
    const Notifier notifier(this);
    m_animates = animates;
    for (auto it = colors.begin(); it != colors.end(); ++it)
        m_colors.insert(it.key(), display::paint({{}, it.value()}));
}
