#pragma once

#include "havenstore.h"

namespace hud {

/// Tells from a store's rows which clients are running. One that quits leaves its row behind.
class HavenClients
{
public:
    /// Takes all the rows, and returns whether a client has written since the last call.
    bool follow(const QList<HavenRow> &rows);
    /// Those of the clients that were running at the latest write, the longest-running first.
    QJsonArray characters() const;

private:
    struct Client
    {
        HavenRow row;
        /// Counted in the writes of all clients. Both are 0 for a row that is only left over.
        qint64 firstWrite = 0;
        qint64 lastWrite = 0;
    };

    bool isTakenOver(const Client &client, const QJsonValue &name) const;

    QList<Client> m_clients;
    qint64 m_writes = 0;
    double m_latestWritten = 0;
};

} // namespace hud
