#include "profilemanager.h"

#include "app/profiletransfer.h"
#include "app/recordings.h"
#include "hud/privacy.h"
#include "hud/userfiles.h"
#include "looks/names.h"
#include "looks/profilejson.h"

#include <QDir>

using namespace Qt::StringLiterals;

ProfileManager::ProfileManager(Profiles &profiles, Notices &notices, QObject *parent)
    : QObject(parent)
    , m_profiles(profiles)
    , m_notices(notices)
{
}

void ProfileManager::create(const QString &name)
{
    // It goes on air at once, so it hides and delays what the one before it did.
    const hud::Profile fresh = hud::withHidingOf({}, m_profiles.activeProfile());
    attempt([&] { m_profiles.choose(m_profiles.addProfile(name, hud::writeProfile(fresh))); });
}

void ProfileManager::duplicate(const QString &name)
{
    attempt([&] {
        QJsonObject copy = readableDocument();
        copy.remove("sources"_L1); // A source switches to one profile only.
        m_profiles.choose(m_profiles.addProfile(name, copy));
    });
}

void ProfileManager::rename(const QString &name)
{
    const QString old = m_profiles.active();
    if (name.simplified().isEmpty() || hud::sameName(name.simplified(), old))
        return;
    attempt([&] {
        const bool wasChosen = m_profiles.library().chosen == old;
        const QString renamed = m_profiles.addProfile(name, readableDocument());
        if (wasChosen)
            m_profiles.choose(renamed);
        m_profiles.remove(old);
    });
}

void ProfileManager::remove()
{
    attempt([this] {
        const QString name = m_profiles.active();
        m_profiles.remove(name);
        tell(tr("%1 was moved to the folder %2.")
                 .arg(name, QDir::toNativeSeparators(m_profiles.folder() + "/removed"_L1)));
    });
}

void ProfileManager::importFile(const QUrl &file)
{
    attempt([&] {
        const auto [name, isTheme] = importProfile(m_profiles, file.toLocalFile());
        tell((isTheme ? tr("Imported the theme %1.")
                      : tr("Imported the profile %1. Choose it to use it."))
                 .arg(name));
    });
}

void ProfileManager::exportActive()
{
    attempt([&] {
        const QDir folder(Recordings::folder().toLocalFile());
        const QString name = hud::freeName(m_profiles.active(), [&](const QString &candidate) {
            return folder.exists(candidate + ".json"_L1);
        });
        const QString path = folder.filePath(name + ".json"_L1);
        hud::storeFile(path, exportedProfile(m_profiles));
        // It stays, as the path is the only way to the file.
        const QString saved = tr("Saved %1").arg(QDir::toNativeSeparators(path));
        m_notices.showWork(u"profiles"_s,
                           QString(saved + u'\n' + missingIconsNote(m_profiles)).trimmed());
    });
}

QString ProfileManager::saveTheme(const QString &name)
{
    QString saved;
    attempt([&] {
        const hud::Colors colors = m_profiles.library().colorsOf(m_profiles.activeProfile());
        saved = m_profiles.addTheme(name, hud::writeTheme(colors));
    });
    return saved;
}

QString ProfileManager::addIcon(const QUrl &file)
{
    QString name;
    attempt([&] { name = importIcon(file.toLocalFile()); });
    m_profiles.findIcons();
    return name;
}

QJsonObject ProfileManager::readableDocument() const
{
    if (m_profiles.isLost())
        throw hud::FileError(tr("The profile %1 cannot be read.").arg(m_profiles.active()));
    return m_profiles.document();
}

void ProfileManager::attempt(const std::function<void()> &job)
{
    m_notices.dismiss(u"profiles"_s);
    try {
        job();
    } catch (const hud::FileError &error) {
        m_notices.showProblem(u"profiles"_s, error.message());
    }
}

void ProfileManager::tell(const QString &news)
{
    m_notices.showNews(u"profiles"_s, news);
}
