#pragma once

#include <QDateTime>
#include <QJsonArray>

// The addon's store is an SQLite file that belongs to the game's client. A lock that is held while
// the client opens it disables the addon, so a read is brief and leaves nothing open.
namespace hud {

/// The row that the addon keeps for one client. Clients that run from one folder share the store.
struct HavenRow
{
    QString client;
    qint64 serial = 0;
    double written = 0; ///< Unix seconds.
    QJsonArray characters;

    bool operator==(const HavenRow &) const = default;
};

/// Empty where the addon has written nothing yet.
struct HavenReading
{
    QList<HavenRow> rows; ///< The least recently written first.
    QString failure;
};

HavenReading readHavenStore(const QString &path);

/// Differs once the store has been written to, and opens nothing.
QList<qint64> havenStoreStamp(const QString &path);

/// The file that holds the path of the store to follow.
QString havenPointerPath();

} // namespace hud
