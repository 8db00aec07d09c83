#include "plainlocale.h"

namespace hud::lua {

#ifdef Q_OS_WIN

PlainLocale::PlainLocale()
    : m_earlierMode(_configthreadlocale(_ENABLE_PER_THREAD_LOCALE))
    , m_earlier(std::setlocale(LC_ALL, nullptr))
{
    std::setlocale(LC_ALL, "C");
}

PlainLocale::~PlainLocale()
{
    std::setlocale(LC_ALL, m_earlier.c_str());
    _configthreadlocale(m_earlierMode);
}

#else

PlainLocale::PlainLocale()
{
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    m_earlier = uselocale(plain);
}

PlainLocale::~PlainLocale()
{
    uselocale(m_earlier);
}

#endif

} // namespace hud::lua
