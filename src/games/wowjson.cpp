#include "wowjson.h"

#include "gamelog.h"
#include "wowevents.h"

namespace hud::wow {

Json &Json::operator<<(Scaled number)
{
    *this << number.value / number.scale;
    qint64 rest = number.value % number.scale;
    if (rest > 0)
        m_text += '.';
    for (int place = number.scale / 10; rest > 0; rest %= place, place /= 10)
        m_text += char('0' + rest / place);
    return *this;
}

Json &Json::operator<<(Quoted quoted)
{
    // Every hit names its spell, and hardly a name needs mending.
    const std::string_view name = quoted.name;
    const auto needsEscape = [](char c) { return uchar(c) < ' ' || c == '"' || c == '\\'; };
    if (name.size() <= MostNameBytes && std::ranges::none_of(name, needsEscape)
        && QByteArrayView(name.data(), qsizetype(name.size())).isValidUtf8())
        return *this << "\"" << name << "\"";
    return *this << jsonString(nameText(name));
}

Json &Messages::open()
{
    *this << "{";
    if (std::exchange(m_saidTime, m_now) != m_now)
        *this << R"("at":)" << inSeconds(m_now) << R"(,"t":)" << inSeconds(m_now) << ",";
    return *this;
}

void Messages::add(std::string_view messages)
{
    if (!messages.empty())
        open() << messages.substr(1);
}

} // namespace hud::wow
