#include "journal.h"

#include <QCoreApplication>

namespace hud {
namespace {

constexpr Moment RateWindow = 2s;

void moveWindow(ConnectionTally &tally, Moment now)
{
    const auto windows = (now - tally.windowStart) / RateWindow;
    if (windows < 1)
        return;
    tally.inWindowBefore = windows == 1 ? tally.inWindow : 0;
    tally.inWindow = 0;
    tally.windowStart += windows * RateWindow;
}

} // namespace

double ConnectionTally::rate(Moment now) const
{
    // A sliding window: the current one, and the share of the one before that is still in reach.
    ConnectionTally moved = *this;
    moveWindow(moved, now);
    const double elapsed =
        clampFraction(toSeconds(now - moved.windowStart) / toSeconds(RateWindow));
    return (double(moved.inWindow) + double(moved.inWindowBefore) * (1 - elapsed))
           / toSeconds(RateWindow);
}

void tally(QList<ConnectionTally> &tallies, const Entry &entry)
{
    const bool isClosing = std::holds_alternative<Disconnection>(entry.what);
    if (isClosing) {
        for (ConnectionTally &known : tallies)
            known.isClosed = known.isClosed || known.connection == entry.connection;
    }
    if (!entry.message() && !entry.refusal())
        return;

    auto found = std::find_if(tallies.begin(), tallies.end(), [&](const ConnectionTally &known) {
        return known.connection == entry.connection && known.source == entry.source;
    });
    if (found == tallies.end()) {
        if (tallies.size() >= limits::Connections) {
            tallies.erase(std::min_element(
                tallies.cbegin(), tallies.cend(), [](const auto &a, const auto &b) {
                    return std::pair(!a.isClosed, a.lastAt) < std::pair(!b.isClosed, b.lastAt);
                }));
        }
        tallies.append(
            {.connection = entry.connection, .source = entry.source, .windowStart = entry.at});
        found = std::prev(tallies.end());
    }
    moveWindow(*found, entry.at);
    ++found->inWindow;
    ++(entry.refusal() ? found->refusals : found->messages);
    found->lastAt = entry.at;
    found->isClosed = false;
}

QString Journal::failure() const
{
    return hasChanged() ? changedText() : QString();
}

QString changedText()
{
    return QCoreApplication::translate("Files",
                                       "another program changed it while it was being read");
}

} // namespace hud
