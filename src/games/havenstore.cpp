#include "havenstore.h"

#include "hud/basics.h"
#include "hud/userfiles.h"
#include "protocol/json.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUrl>
#include <QUuid>

namespace hud::haven {
namespace {

struct StoreText
{
    Q_DECLARE_TR_FUNCTIONS(HavenStore)
};

/// It has content while the client has the store open, and after a crash.
QFileInfo writeAheadLog(const QString &path)
{
    return QFileInfo(QFileInfo(path).canonicalFilePath() + "-wal"_L1);
}

/// Even a reader would leave a log and its index beside a closed store. One that is told that the
/// file cannot change makes neither, and takes no lock.
QString uriOf(const QString &path)
{
    const QUrl url = QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath());
    return url.toString(QUrl::FullyEncoded)
           + (writeAheadLog(path).size() > 0 ? "?mode=ro"_L1 : "?immutable=1"_L1);
}

/// A damaged row is a failure, but does not cost the others.
void selectRows(const QSqlDatabase &database, HavenReading &reading)
{
    QSqlQuery query(database);
    query.setForwardOnly(true);
    if (!query.exec(u"SELECT serial, written, characters, client FROM clients"_s))
        reading.failure = query.lastError().databaseText();
    while (query.isActive() && query.next()) {
        const auto characters = parseJson(query.value(2).toByteArray());
        if (const auto *error = std::get_if<JsonError>(&characters)) {
            reading.failure = StoreText::tr("its row is %1").arg(error->cause);
            continue;
        }
        // Lua writes an empty list as an object, whose toArray() is empty too.
        reading.rows.append({query.value(3).toString(), query.value(0).toLongLong(),
                             query.value(1).toDouble(),
                             std::get<JsonNode>(characters).toJson().toArray()});
    }
}

HavenReading readTables(const QSqlDatabase &database)
{
    QSqlQuery tables(database);
    tables.setForwardOnly(true);
    if (!tables.exec(u"SELECT name FROM sqlite_master WHERE name = 'clients'"_s))
        return {{}, tables.lastError().databaseText()};
    if (!tables.next())
        return {{}, StoreText::tr("Hudscope's addon has not written to it, or is out of date")};
    HavenReading reading;
    selectRows(database, reading);
    std::stable_sort(reading.rows.begin(), reading.rows.end(),
                     [](const HavenRow &a, const HavenRow &b) { return a.written < b.written; });
    return reading;
}

} // namespace
} // namespace hud::haven

namespace hud {

HavenReading readHavenStore(const QString &path)
{
    if (!QFileInfo::exists(path))
        return {};
    if (!QFileInfo(path).isFile())
        return {{}, haven::StoreText::tr("it is not a file")};
    if (!QSqlDatabase::isDriverAvailable(u"QSQLITE"_s))
        return {{}, haven::StoreText::tr("Qt's SQLite driver is not installed")};

    const QString connection = QUuid::createUuid().toString();
    const auto remove = qScopeGuard([&] { QSqlDatabase::removeDatabase(connection); });
    QSqlDatabase database = QSqlDatabase::addDatabase(u"QSQLITE"_s, connection);
    database.setConnectOptions(u"QSQLITE_OPEN_READONLY;QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=0"_s);
    database.setDatabaseName(haven::uriOf(path));
    if (!database.open())
        return {{}, database.lastError().databaseText()};
    return haven::readTables(database);
}

QList<qint64> havenStoreStamp(const QString &path)
{
    QList<qint64> stamp;
    for (const QFileInfo &file : {QFileInfo(path), haven::writeAheadLog(path)}) {
        if (file.exists())
            stamp << file.size() << file.lastModified().toMSecsSinceEpoch();
    }
    return stamp;
}

QString havenPointerPath()
{
    return configPath(u"haven-store"_s);
}

} // namespace hud
