#include "profilemanager.h"

#include "app/profiletransfer.h"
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
    attempt([&] { m_profiles.choose(m_profiles.addProfile(name, hud::writeProfile({}))); });
}

void ProfileManager::duplicate(const QString &name)
{
    QJsonObject copy = m_profiles.document();
    copy.remove("sources"_L1); // A source switches to one profile only.
    attempt([&] { m_profiles.choose(m_profiles.addProfile(name, copy)); });
}

void ProfileManager::rename(const QString &name)
{
    const QString old = m_profiles.active();
    if (name == old)
        return;
    attempt([&] {
        m_profiles.choose(m_profiles.addProfile(name, m_profiles.document()));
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
        if (!isTheme)
            m_profiles.choose(name);
        tell((isTheme ? tr("Imported the theme %1.") : tr("Imported the profile %1.")).arg(name));
    });
}

void ProfileManager::exportTo(const QUrl &file)
{
    attempt([&] {
        const QString problem =
            hud::DocumentFolder::write(file.toLocalFile(), exportedProfile(m_profiles));
        if (!problem.isEmpty())
            throw hud::FileError(problem);
        tell(tr("Saved %1").arg(QDir::toNativeSeparators(file.toLocalFile())));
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
