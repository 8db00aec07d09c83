#pragma once

#include <QtGlobal>

#include <clocale>
#include <string>

#ifdef Q_OS_MACOS
#include <xlocale.h>
#endif

namespace hud::lua {

/// Gives this thread the "C" locale for as long as it lasts. Lua leaves numbers, letter case and
/// the order of strings to the C library, which Qt has set to the user's locale.
class PlainLocale
{
public:
    PlainLocale();
    ~PlainLocale();
    Q_DISABLE_COPY_MOVE(PlainLocale)

private:
#ifdef Q_OS_WIN
    int m_earlierMode;
    std::string m_earlier;
#else
    locale_t m_earlier;
#endif
};

} // namespace hud::lua
