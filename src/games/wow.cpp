#include "wow.h"

#include "wowmessages.h"

#include <QSet>

namespace hud::wow {
namespace {

constexpr Time SweepInterval = 1s;
/// A header after this much silence means that logging was off, and that anything may have changed.
constexpr Time SessionGap = 10min;
constexpr qsizetype MostUnknownEvents = 1000;

class CombatLog : public LogAdapter
{
public:
    void read(const LogLine &line, LogOutput &output) override;
    void finish(LogOutput &output) override;

private:
    void readOne(const LogLine &line, LogOutput &output);
    void apply(const Event &event, Time silence);
    void report(const BadLine &bad, qint64 line, LogOutput &output);
    void flush(LogOutput &output);

    EventReader m_events;
    LogClock m_clock;
    Units m_units;
    MessageWriter m_writer;
    Time m_now{};
    Time m_nextSweep{};
    qint64 m_lastLine = 0; ///< The last that was used.
    bool m_hasSeenHealth = false;
    QSet<QString> m_unknownEvents;
};

void CombatLog::read(const LogLine &line, LogOutput &output)
{
    std::string_view text = line.text;
    for (size_t at = 0; (at = findInnerStamp(text, m_clock.month())) != text.npos;) {
        readOne({text.substr(0, at), line.number, false}, output);
        text.remove_prefix(at);
    }
    readOne({text, line.number, line.isFinished}, output);
}

void CombatLog::finish(LogOutput &output)
{
    m_writer.addPing();
    flush(output);
}

void CombatLog::readOne(const LogLine &line, LogOutput &output)
{
    std::string_view text = line.text;
    const std::optional<Stamp> stamp = takeStamp(text);
    if (!stamp) {
        report({u"not a line of a combat log: it does not begin with a date and a time"_s},
               line.number, output);
        return;
    }
    try {
        const Event event = m_events.read(text, line.isFinished);
        // The lines of one millisecond share their messages.
        const Time now = m_clock.advanceTo(*stamp);
        if (now != m_now)
            flush(output);
        m_lastLine = line.number;
        apply(event, now - std::exchange(m_now, now));
    } catch (const BadLine &bad) {
        report(bad, line.number, output);
    }
}

void CombatLog::apply(const Event &event, Time silence)
{
    if (event.kind == Event::Header) {
        if (silence > SessionGap)
            m_units.dropAll();
        m_hasSeenHealth = event.hasAdvancedLogging;
        m_writer.setAdvancedLogging(event.hasAdvancedLogging);
    } else if (event.kind == Event::Landmark) {
        if (!event.landmark.isEmpty())
            m_writer.addMark(event.landmark);
    } else if (event.kind != Event::Ignored) {
        m_units.apply(event, m_now);
    }

    // An excerpt has no header to say so.
    if (event.block) {
        m_hasSeenHealth = m_hasSeenHealth || event.block->maxHealth > 0;
        m_writer.setAdvancedLogging(m_hasSeenHealth);
    }
    if (const Unit *logger = m_units.logger();
        event.kind == Event::Death && logger && logger->guid == event.target.guid)
        m_writer.addMark(u"%1 died"_s.arg(nameText(logger->name)));
    if (m_now >= m_nextSweep) {
        m_nextSweep = m_now + SweepInterval;
        m_units.dropLongGone(m_now);
    }
}

void CombatLog::report(const BadLine &bad, qint64 line, LogOutput &output)
{
    if (bad.isUnknownEvent) {
        if (m_unknownEvents.contains(bad.why))
            return;
        if (m_unknownEvents.size() < MostUnknownEvents)
            m_unknownEvents.insert(bad.why);
    }
    flush(output);
    output.refuse(line, SourceId, bad.why);
}

void CombatLog::flush(LogOutput &output)
{
    if (m_lastLine > 0)
        m_writer.write(m_units, m_now, output.onLine(m_lastLine));
}

/// An excerpt may begin anywhere, even inside a line.
bool isCombatLog(std::string_view beginning)
{
    for (size_t start = 0; start < beginning.size();) {
        const size_t end = std::min(beginning.find('\n', start), beginning.size());
        std::string_view line = beginning.substr(start, end - start);
        if (takeStamp(line) && startsWithEvent(line))
            return true;
        start = end + 1;
    }
    return false;
}

} // namespace
} // namespace hud::wow

std::unique_ptr<hud::LogAdapter> hud::makeWowAdapter(std::string_view beginning)
{
    return wow::isCombatLog(beginning) ? std::make_unique<wow::CombatLog>() : nullptr;
}
