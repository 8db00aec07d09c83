#include "profilemanager.h"

#include "app/looktransfer.h"
#include "app/profiletransfer.h"
#include "app/recordings.h"
#include "hud/privacy.h"
#include "hud/userfiles.h"
#include "profiles/document.h"
#include "profiles/names.h"
#include "profiles/profilejson.h"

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
        const Removal removal{name, m_profiles.document(), m_profiles.library().chosen == name,
                              m_profiles.isLost()};
        const QList<Handover> handovers = handoversFrom(name);
        for (const Handover &handover : handovers) {
            if (handover.name != name)
                store(handover.name, handover.after);
        }
        // The default profile is its own successor, and can be saved only once the old file is
        // away.
        if (name == hud::DefaultProfileName)
            m_profiles.draft(name,
                             hud::writeProfile(hud::withHidingOf({}, m_profiles.activeProfile())));
        m_profiles.remove(name);
        m_profiles.save();

        QStringList lines{
            tr("%1 was moved to the folder %2.")
                .arg(name, QDir::toNativeSeparators(m_profiles.folder() + "/removed"_L1))};
        for (const Handover &handover : handovers)
            lines << tr("%1 takes over, and keeps its hidden names and its delay.")
                         .arg(handover.name);
        QList<Notices::Action> actions;
        if (!removal.wasLost)
            actions.append({tr("Undo"), [=, this] { attempt([&] { undo(removal, handovers); }); }});
        m_notices.showWork("removed "_L1 + name, lines.join(u' '), actions);
    });
}

/// The profiles that go on air in its place must hide and delay at least what it does.
QList<ProfileManager::Handover> ProfileManager::handoversFrom(const QString &name) const
{
    hud::Library rest = m_profiles.library();
    const hud::Profile removed = rest.profiles.take(name);
    QStringList successors;
    if (rest.chosen == name || name == hud::DefaultProfileName)
        successors << hud::DefaultProfileName;
    if (rest.chosen == name)
        rest.chosen = hud::DefaultProfileName;
    for (const QString &source : removed.sources)
        successors << rest.nameFor(source);
    successors.removeDuplicates();

    QList<Handover> handovers;
    for (const QString &successor : std::as_const(successors)) {
        const hud::Profile plain = rest.profiles.value(successor);
        const QJsonObject before =
            successor == name ? QJsonObject() : m_profiles.documentOf(successor);
        if (const hud::Profile strict = hud::withHidingOf(plain, removed); strict != plain)
            handovers.append(
                {successor, before,
                 hud::withUnknownFields(hud::writeProfile(strict), before).toObject()});
    }
    return handovers;
}

void ProfileManager::undo(const Removal &removal, const QList<Handover> &handovers)
{
    QString name = removal.name;
    if (name == hud::DefaultProfileName)
        store(name, removal.document);
    else
        name = m_profiles.addProfile(name, removal.document);
    if (removal.wasChosen)
        m_profiles.choose(name);
    // A successor that has been edited since stays as it is.
    for (const Handover &handover : handovers) {
        if (handover.name != removal.name && m_profiles.documentOf(handover.name) == handover.after)
            store(handover.name, handover.before);
    }
}

void ProfileManager::store(const QString &name, const QJsonObject &document)
{
    m_profiles.draft(name, document);
    m_profiles.save();
    if (!m_profiles.saveProblem().isEmpty())
        throw hud::FileError(m_profiles.saveProblem());
}

void ProfileManager::importFile(const QUrl &file)
{
    attempt([&] {
        const auto [name, isTheme] = importProfile(m_profiles, file.toLocalFile());
        if (isTheme) {
            m_notices.showWork(u"profiles"_s, tr("Imported the theme %1.").arg(name),
                               {{tr("Use it on the overlay"),
                                 [this, theme = name] { Q_EMIT themeWanted(theme); }}});
        } else {
            m_notices.showNews(u"profiles"_s,
                               tr("Imported the profile %1. Choose it to use it.").arg(name));
        }
    });
}

void ProfileManager::exportActive()
{
    attempt(
        [&] { saveExport(".json"_L1, exportedProfile(m_profiles), missingIconsNote(m_profiles)); });
}

void ProfileManager::exportLook(const QString &screen)
{
    const auto which = hud::screenNamed(screen);
    attempt([&] { saveExport(hud::LookSuffix, exportedLook(m_profiles, which), {}); });
}

void ProfileManager::saveExport(QLatin1StringView suffix, const QByteArray &bytes,
                                const QString &note)
{
    const QDir folder(Recordings::folder().toLocalFile());
    const QString name = hud::freeName(
        m_profiles.active(), [&](const QString &it) { return folder.exists(it + suffix); });
    const QString path = folder.filePath(name + suffix);
    hud::storeFile(path, bytes);
    // It stays, as the path is the only way to the file.
    const QString saved = tr("Saved %1").arg(QDir::toNativeSeparators(path));
    m_notices.showWork(u"profiles"_s, QString(saved + u'\n' + note).trimmed());
}

QString ProfileManager::saveTheme(const QString &name)
{
    QString saved;
    attempt([&] {
        const hud::Theme theme = m_profiles.library().themeOf(m_profiles.activeProfile());
        saved = m_profiles.addTheme(name, hud::writeTheme(theme));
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

QString ProfileManager::addFont(const QUrl &file)
{
    QString name;
    attempt([&] { name = importFont(file.toLocalFile()); });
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
