#include "havenstore.h"

#include "hud/basics.h"
#include "hud/userfiles.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>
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

HavenReading selectRow(const QSqlDatabase &database)
{
    const auto failed = [](const QSqlQuery &query) {
        return HavenReading{{}, query.lastError().databaseText()};
    };
    QSqlQuery query(database);
    query.setForwardOnly(true);
    if (!query.exec(u"SELECT 1 FROM sqlite_master WHERE name = 'hud'"_s))
        return failed(query);
    if (!query.next())
        return {{}, StoreText::tr("Hudscope's addon has not written to it")};
    if (!query.exec(u"SELECT serial, written, characters FROM hud WHERE format = 1"_s))
        return failed(query);
    if (!query.next())
        return {};

    QJsonParseError error{};
    const QJsonDocument characters = QJsonDocument::fromJson(query.value(2).toByteArray(), &error);
    if (characters.isNull())
        return {{}, StoreText::tr("its row is not valid JSON: %1").arg(error.errorString())};
    // Lua writes an empty list as an object, whose array() is empty too.
    return {HavenRow{query.value(0).toLongLong(), query.value(1).toDouble(), characters.array()}};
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
    return haven::selectRow(database);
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
