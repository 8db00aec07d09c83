#include "migration.h"

#include "document.h"
#include "profilejson.h"

#include <QFile>

namespace hud {
namespace {

QJsonObject withoutOldDefaults(QJsonObject object, const QJsonObject &defaults)
{
    for (auto it = defaults.begin(); it != defaults.end(); ++it) {
        const QJsonValue value = object.value(it.key());
        if (value == it.value())
            object.remove(it.key());
        else if (value.isObject())
            object[it.key()] = withoutOldDefaults(value.toObject(), it.value().toObject());
    }
    return object;
}

} // namespace

QJsonObject migrateProfile(QJsonObject document)
{
    if (document.value("format"_L1).toVariant().toDouble() != 1)
        return document;
    QFile file(u":/migrations/profile-1-defaults.json"_s);
    document = withoutOldDefaults(
        document, parseDocument(file.open(QIODevice::ReadOnly) ? file.readAll() : ""));
    document["format"_L1] = ProfileFormat;
    return document;
}

DocumentFormat profileFiles()
{
    return {readProfile, migrateProfile, changesIn};
}

} // namespace hud
