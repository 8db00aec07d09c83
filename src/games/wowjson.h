#pragma once

#include "wowtime.h"

#include <charconv>
#include <string>

namespace hud::wow {

inline constexpr QLatin1StringView SourceId("wow");

/// `value / scale`, where the scale is a power of ten.
struct Scaled
{
    qint64 value;
    int scale;
};

inline Scaled inSeconds(Time time)
{
    return {time.count(), 1000};
}

/// A name as the log has it, to be written as a JSON string.
struct Quoted
{
    std::string_view name;
};

/// Appends JSON to a text. Every member and item is written with a comma after it.
class Json
{
public:
    explicit Json(std::string &text)
        : m_text(text)
    {
    }

    Json &operator<<(std::string_view text)
    {
        m_text += text;
        return *this;
    }

    Json &operator<<(qint64 number)
    {
        std::array<char, 20> digits{};
        m_text.append(digits.data(),
                      std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr
                          - digits.data());
        return *this;
    }

    Json &operator<<(Scaled number);
    Json &operator<<(Quoted quoted);

    /// Takes back the last comma.
    void close(std::string_view bracket)
    {
        if (m_text.back() == ',')
            m_text.pop_back();
        m_text += bracket;
    }

    size_t size() const { return m_text.size(); }
    void truncate(size_t size) { m_text.resize(size); }

private:
    std::string &m_text;
};

/// The messages of one moment.
class Messages : public Json
{
public:
    /// `saidTime` is the moment of the message before, and is kept so.
    Messages(std::string &text, Time now, std::optional<Time> &saidTime)
        : Json(text)
        , m_now(now)
        , m_saidTime(saidTime)
    {
    }

    /// Begins a message. In a file, one has the source and the moment of the one before it.
    Json &open();
    /// Adds whole messages, each of which has a member.
    void add(std::string_view messages);

private:
    Time m_now;
    std::optional<Time> &m_saidTime;
};

} // namespace hud::wow
