#include "sharedsource.h"

namespace hud {
namespace {

constexpr qsizetype MostRemembered = 256;
constexpr int FlipsOfProof = 3;

} // namespace

bool SharedSourceCheck::findsTwoGames(const Entry &entry)
{
    if (m_isFound)
        return false;
    m_isFound = namesDiffer(entry) || writersAlternate(entry) || clocksAlternate(entry);
    return m_isFound;
}

bool SharedSourceCheck::namesDiffer(const Entry &entry)
{
    const auto *hello = entry.body<Hello>();
    if (!hello || hello->name.value_or(QString()).isEmpty()) {
        // Its game is still sending, and another has named the source since.
        return m_nameByConnection.size() > 1
               && m_nameByConnection.value(entry.connection, m_names.last) != m_names.last;
    }
    if (m_nameByConnection.size() >= MostRemembered)
        m_nameByConnection.clear();
    if (entry.connection != 0) {
        m_nameByConnection.insert(entry.connection, *hello->name);
        m_names = {*hello->name};
        return false;
    }
    return m_names.see(*hello->name) >= FlipsOfProof;
}

bool SharedSourceCheck::writersAlternate(const Entry &entry)
{
    const auto *update = entry.body<Update>();
    if (entry.connection == 0 || !update
        || (!update->meters && update->attributes.changes.isEmpty()))
        return false;
    const qint64 before = std::exchange(m_lastConnection, entry.connection);
    m_hasHadSeveral = m_hasHadSeveral || (before != 0 && before != entry.connection);
    if (!m_hasHadSeveral)
        return false;
    if (m_writers.size() >= MostRemembered)
        m_writers.clear();
    const QString written = update->meters ? QString() : update->attributes.changes.first().name;
    return m_writers[*update->actor + u'\n' + written].see(entry.connection) >= FlipsOfProof;
}

bool SharedSourceCheck::clocksAlternate(const Entry &entry)
{
    constexpr double LeastJump = 5;
    const std::optional<double> time = entry.message()->time;
    if (!time)
        return false;
    const double jump = *time - std::exchange(m_time, time).value_or(*time);
    if (std::abs(jump) < LeastJump)
        return false;
    // Two clocks that run alike stay the same distance apart.
    const bool goesBack = std::abs(jump + m_lastJump) < LeastJump / 2 && entry.at - m_jumpedAt < 2s;
    m_reversals = goesBack ? m_reversals + 1 : 0;
    m_lastJump = jump;
    m_jumpedAt = entry.at;
    return m_reversals >= FlipsOfProof;
}

} // namespace hud
