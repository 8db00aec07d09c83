#include "profiletransfer.h"

#include "hud/userfiles.h"
#include "profiles/document.h"
#include "profiles/iconfiles.h"
#include "profiles/migration.h"
#include "profiles/names.h"
#include "profiles/profilejson.h"
#include "startup.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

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

Imported importProfile(Profiles &profiles, const QString &path)
{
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
    if (!hud::builtInThemeNames().contains(profile.theme)) {
        profile.colors = profiles.library().colorsOf(profile);
        profile.theme = hud::Profile().theme;
    }
    // Another's Hudscope has none of the user's own themes.
    for (hud::Layout &layout : profile.layouts) {
        if (!hud::builtInThemeNames().contains(layout.theme))
            layout.theme.clear();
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

QString importIcon(const QString &path)
{
    constexpr QSize Largest(256, 256);
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    const QImage image = reader.read();
    if (image.isNull())
        throw hud::FileError(Profiles::tr("%1 is no picture that Hudscope can read: %2")
                                 .arg(QDir::toNativeSeparators(path), reader.errorString()));

    const QSet<QString> taken = hud::iconNames();
    QString name = hud::freeName(QFileInfo(path).completeBaseName(),
                                 [&](const QString &it) { return taken.contains(it); });
    const QString stem = hud::userIconFolder() + u'/' + name;
    const QSize size = image.size().scaled(image.size().boundedTo(Largest), Qt::KeepAspectRatio);
    if (QFile svg(path); reader.format() == "svg" && svg.open(QIODevice::ReadOnly)) {
        hud::storeFile(stem + ".svg"_L1, svg.readAll());
    } else {
        QBuffer png;
        image.scaled(size, {}, Qt::SmoothTransformation).save(&png, "png");
        hud::storeFile(stem + ".png"_L1, png.data());
    }
    return name;
}
