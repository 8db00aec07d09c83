#include "profiletransfer.h"

#include "hud/userfiles.h"
#include "looktransfer.h"
#include "profiles/document.h"
#include "profiles/fontfiles.h"
#include "profiles/iconfiles.h"
#include "profiles/migration.h"
#include "profiles/names.h"
#include "profiles/profilejson.h"
#include "profiles/sounds.h"
#include "startup.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace {

bool isTheme(const QJsonObject &document)
{
    return document["type"_L1] == "theme"_L1;
}

QJsonObject migrateEither(const QJsonObject &document)
{
    return isTheme(document) ? document : hud::migrateProfile(document);
}

void validateEither(const QJsonObject &document)
{
    if (isTheme(document))
        hud::readTheme(document);
    else if (document.value("type"_L1).toString(u"profile"_s) == "profile"_L1)
        hud::readProfile(document);
    else
        throw hud::DecodeError({u"type"_s, uR"(expected "profile" or "theme")"_s});
}

} // namespace

bool isImportable(const QString &path)
{
    QJsonObject document;
    if (QFileInfo(path).isFile() && path.endsWith(".json"_L1, Qt::CaseInsensitive))
        hud::DocumentFolder::read(path, {[](const QJsonObject &) {}, std::identity()}, document);
    return isLookFile(path) || isTheme(document) || document.value("type"_L1) == "profile"_L1;
}

Imported importProfile(Profiles &profiles, const QString &path)
{
    if (isLookFile(path))
        return {importLook(profiles, path), true};
    QJsonObject document;
    if (const QString problem =
            hud::DocumentFolder::read(path, {validateEither, migrateEither}, document);
        !problem.isEmpty())
        throw hud::FileError(problem);
    const QString name = QFileInfo(path).baseName();
    if (isTheme(document))
        return {profiles.addTheme(name, document), true};
    document.remove("scripts"_L1);
    document.remove("sources"_L1);
    hud::Profile quiet = hud::readProfile(document);
    quiet.actsOutside = false;
    if (quiet.alertsInForce().first(quiet.alerts.size()) != quiet.alerts)
        document["outsideActions"_L1] = false;
    return {profiles.addProfile(name, document), false};
}

QByteArray exportedProfile(const Profiles &profiles)
{
    if (profiles.isLost())
        throw hud::FileError(
            Profiles::tr("The profile %1 cannot be read, so there is nothing to export.")
                .arg(profiles.active()));
    hud::Profile profile = profiles.activeProfile();
    profile.scripts.clear();
    for (hud::TeamSetup &team : profile.setup.teams)
        team.players.clear(); // Hudscope noted them, and they may be hidden on air.
    // Another's Hudscope has none of the user's own themes.
    const auto isOwn = [](const QString &theme) {
        return !hud::builtInThemeNames().contains(theme);
    };
    for (const hud::Screen screen : hud::Screens) {
        hud::Layout &layout = profile.layout(screen);
        if (isOwn(layout.theme.isEmpty() ? profile.theme : layout.theme)) {
            layout.look = hud::mergedLook(profile.themeOn(screen).look, layout.look);
            layout.theme.clear();
        }
    }
    if (isOwn(profile.theme)) {
        profile.colors = profiles.library().themeOf(profile).colors;
        profile.theme = hud::Profile().theme;
    }
    QByteArray text = hud::documentText(hud::writeProfile(profile));
    // A profile has no place for a token, but one may have been pasted into a name.
    for (const hud::Access access : hud::TokenKinds) {
        if (const QByteArray token = storedTokens().saved(access); !token.isEmpty())
            text.replace(token, "[token]");
    }
    return text;
}

QString missingIconsNote(const Profiles &profiles)
{
    const hud::Profile profile = profiles.activeProfile();
    QStringList icons;
    for (const hud::EffectUi &entry : profile.effectUi.entries())
        icons.append(hud::userIconFile(entry.icon));
    for (const hud::BarSpec &bar : profile.bars)
        icons.append(hud::userIconFile(bar.icon));
    for (const QString &picture : profile.picturesNamed())
        icons.append(hud::userIconFile(picture));
    for (const QString &font : profile.namedInLooks("font"_L1)) {
        if (const hud::FontFiles files = hud::fontFiles(font); files.isUsers)
            icons.append(files.regular);
    }
    for (const hud::AlertRule &rule : profile.alerts)
        icons.append(hud::ownSoundPath(rule.does.sound));
    const QString folder = hud::userIconFolder() + u'/';
    icons.removeAll(QString());
    icons.replaceInStrings(folder, QString());
    icons.removeDuplicates();
    return icons.isEmpty()
               ? QString()
               : Profiles::tr("Your own icons are not in the export. Pass on these files from %1 "
                              "with it: %2")
                     .arg(QDir::toNativeSeparators(hud::userIconFolder()), icons.join(", "_L1));
}
