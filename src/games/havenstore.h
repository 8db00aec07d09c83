#pragma once

#include <QDateTime>
#include <QJsonArray>

#include <optional>

// The addon's store is an SQLite file that belongs to the game's client. A lock that is held while
// the client opens it disables the addon, so a read is brief and leaves nothing open.
namespace hud {

/// The one row that the addon keeps.
struct HavenRow
{
    qint64 serial = 0;
    double written = 0; ///< Unix seconds.
    QJsonArray characters;

    bool operator==(const HavenRow &) const = default;
};

/// Neither is set where the addon has written nothing yet.
struct HavenReading
{
    std::optional<HavenRow> row;
    QString failure;
};

HavenReading readHavenStore(const QString &path);

/// Differs once the store has been written to, and opens nothing.
QList<qint64> havenStoreStamp(const QString &path);

/// The file that holds the path of the store to follow.
QString havenPointerPath();

} // namespace hud
