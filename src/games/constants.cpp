#include "constants.h"

#include "hud/userfiles.h"
#include "profiles/document.h"
#include "protocol/spelling.h"

#include <QDir>
#include <QFile>

namespace hud {
namespace {

constexpr qint64 LargestConstantsFile = qint64(64) * 1024;
constexpr int LongestConstant = 24 * 60 * 60;

QJsonObject constantsIn(const QString &path)
{
    QFile file(path);
    // Opening a pipe would wait for its writer.
    if (!QFileInfo(path).isFile())
        throw DecodeError({{}, u"it is not a file"_s});
    if (!file.open(QIODevice::ReadOnly))
        throw DecodeError({{}, file.errorString()});
    if (file.size() > LargestConstantsFile)
        throw DecodeError({{}, u"it is larger than 64 KiB"_s});
    return parseDocument(file.readAll());
}

void requireKnownName(const Field &field, const QString &name, const QJsonObject &known)
{
    if (known.contains(name))
        return;
    const QString meant = likeliestOf(known.keys(), name);
    field.refuse(meant.isEmpty() ? "unknown name; expected one of "_L1 + known.keys().join(", "_L1)
                                 : u"unknown name; did you mean \"%1\"?"_s.arg(meant));
}

QJsonObject withUsersValues(QJsonObject games, const Field &file)
{
    file.forEachMember([&](QAnyStringView id, const Field &section) {
        requireKnownName(section, id.toString(), games);
        QJsonObject game = games.value(id.toString()).toObject();
        section.forEachMember([&](QAnyStringView key, const Field &value) {
            const QString name = key.toString();
            requireKnownName(value, name, game);
            // `patch` and `source` are notes, which a copy of the shipped file has too.
            if (game.value(name).isDouble() && value.isSent())
                game[name] = *value.whole(0, LongestConstant);
        });
        games[id.toString()] = game;
    });
    return games;
}

} // namespace

GameConstants readGameConstants()
{
    GameConstants constants{constantsIn(u":/games/constants.json"_s), {}};
    const QString path = configPath(u"constants.json"_s);
    try {
        if (QFileInfo::exists(path))
            constants.values = withUsersValues(constants.values, Field(constantsIn(path)));
    } catch (const DecodeError &error) {
        constants.problem = QDir::toNativeSeparators(path) + ": "_L1 + error.complaint.text();
    }
    return constants;
}

} // namespace hud
