#include "standins.h"

#include "hud/privacy.h"
#include "hud/text.h"
#include "library.h"
#include "profilejson.h"

#include <QFile>
#include <QRegularExpression>

namespace hud {
namespace {

/// The games that a damaged file still plainly claims, which must not fall to another profile.
QStringList sourcesClaimedBy(const QString &path)
{
    constexpr qint64 MostBytes = qint64(1) << 20;
    static const QRegularExpression list(uR"("sources"\s*:\s*\[([^\]]*))"_s);
    static const QRegularExpression item(uR"re("([^"]*)")re"_s);
    QFile file(path);
    const QString text = file.open(QIODevice::ReadOnly)
                             ? QString::fromUtf8(asUtf8(file.read(MostBytes)))
                             : QString();
    QStringList sources;
    for (const QRegularExpressionMatch &match : item.globalMatch(list.match(text).captured(1)))
        sources.append(match.captured(1));
    return sources;
}

Profile cautious(const QStringList &sources)
{
    Profile profile;
    profile.overlay.names = PlayerNames::Hide;
    profile.sources = sources;
    return profile;
}

} // namespace

QMap<QString, StandIn> standInsFor(const DocumentFolder &profiles, const QString &chosen)
{
    QMap<QString, StandIn> standIns;
    for (const QString &name : profiles.problems().keys()) {
        if (!profiles.documents().contains(name))
            standIns.insert(
                name, {StandIn::Unreadable, cautious(sourcesClaimedBy(profiles.pathOf(name)))});
    }

    QMap<QString, QJsonObject> gone = profiles.gone();
    if (!chosen.isEmpty() && !profiles.isTaken(chosen)
        && !gone.keys().contains(chosen, Qt::CaseInsensitive)) {
        if (const QJsonObject removed = profiles.removed(chosen); !removed.isEmpty())
            gone.insert(chosen, removed);
        else if (chosen != DefaultProfileName)
            standIns.insert(chosen, {StandIn::NeverSeen, cautious({})});
    }
    for (auto it = gone.cbegin(); it != gone.cend(); ++it) {
        const Profile profile = readProfile(*it);
        const bool isInUse = sameName(it.key(), chosen) || it.key() == DefaultProfileName
                             || !profile.sources.isEmpty();
        if (isInUse && holdsBack(profile) && !profiles.documents().contains(it.key()))
            standIns.insert(it.key(), {StandIn::Gone, profile});
    }
    return standIns;
}

} // namespace hud
