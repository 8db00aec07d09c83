#include "havenclients.h"

#include "haven.h"

namespace hud::haven {
namespace {

bool isRecent(const HavenRow &row, double now)
{
    return std::abs(now - row.written) <= toSeconds(3 * HavenAdapter::Heartbeat);
}

QJsonValue nameOf(const QJsonValue &character)
{
    return character["name"_L1];
}

} // namespace
} // namespace hud::haven

namespace hud {

bool HavenClients::follow(const QList<HavenRow> &rows)
{
    const qint64 writesBefore = m_writes;
    const auto now = double(QDateTime::currentSecsSinceEpoch());
    QHash<QString, Client> known;
    for (const Client &client : std::exchange(m_clients, {}))
        known.insert(client.row.client, client);
    for (const HavenRow &row : rows) {
        Client client = known.value(row.client);
        // A row seen for the first time may be from a game that ended long ago. One that changes
        // is not, whatever its clock says.
        if (known.contains(row.client) ? client.row != row : haven::isRecent(row, now)) {
            client.lastWrite = ++m_writes;
            client.firstWrite = client.firstWrite > 0 ? client.firstWrite : m_writes;
            m_latestWritten = row.written;
        }
        client.row = row;
        m_clients.append(client);
    }
    std::stable_sort(m_clients.begin(), m_clients.end(),
                     [](const Client &a, const Client &b) { return a.firstWrite < b.firstWrite; });
    return m_writes > writesBefore;
}

QJsonArray HavenClients::characters() const
{
    QJsonArray characters;
    for (const Client &client : m_clients) {
        if (client.lastWrite == 0 || !haven::isRecent(client.row, m_latestWritten))
            continue;
        for (const auto &character : client.row.characters) {
            if (!isTakenOver(client, haven::nameOf(character)))
                characters.append(character);
        }
    }
    return characters;
}

/// A client that is reloaded or restarted comes back under another key. Its characters are not
/// namesakes of those in its old row, unless that is written again.
bool HavenClients::isTakenOver(const Client &client, const QJsonValue &name) const
{
    return std::any_of(m_clients.begin(), m_clients.end(), [&](const Client &other) {
        const QJsonArray &characters = other.row.characters;
        return other.firstWrite > client.lastWrite
               && std::any_of(characters.begin(), characters.end(),
                              [&](const QJsonValue &it) { return haven::nameOf(it) == name; });
    });
}

} // namespace hud
