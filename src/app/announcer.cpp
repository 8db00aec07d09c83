#include "announcer.h"

#include "desktop/desktop.h"
#include "hud/userfiles.h"
#include "looks/sounds.h"

#include <QDir>
#include <QStandardPaths>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

Announcer::Announcer(Face &monitor, QObject *parent)
    : QObject(parent)
    , m_monitor(monitor)
{
    m_flow.setSingleShot(true);
    m_flow.setInterval(2min);
    connect(&m_flow, &QTimer::timeout, this, &Announcer::holdScreen);
    connect(this, &Announcer::fullScreenChanged, this, &Announcer::holdScreen);
    connect(&monitor, &Face::refreshed, this, &Announcer::noteData);
    connect(&monitor, &Face::alerted, this, &Announcer::announce);
}

void Announcer::play(const QString &sound)
{
    if (!hud::soundNames().contains(sound))
        return;
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
    const QString path = folder + u'/' + sound + ".wav"_L1;
    if (!m_writtenSounds.contains(sound)
        && hud::failureOf([&] { hud::storeFile(path, hud::soundFile(sound)); }).isEmpty())
        m_writtenSounds.insert(sound);
    Q_EMIT soundWanted(QUrl::fromLocalFile(path));
}

void Announcer::announce(const hud::Alert &alert)
{
    play(alert.sound);
    if (alert.notifies)
        desktop::notify(alert.text, this,
                        [this, text = alert.text] { Q_EMIT trayMessageWanted(text); });
}

void Announcer::noteData()
{
    hud::Moment latest{};
    for (const hud::SourceView &source : m_monitor.view().sources) {
        if (!source.stale)
            latest = std::max(latest, m_monitor.view().at - source.age);
    }
    if (latest == hud::Moment())
        m_flow.stop();
    else if (latest != m_lastMessageAt)
        m_flow.start();
    m_lastMessageAt = latest;
    holdScreen();
}

void Announcer::holdScreen()
{
    if (!m_isFullScreen || !m_flow.isActive())
        m_wakeLock.reset();
    else if (!m_wakeLock)
        m_wakeLock = desktop::keepScreenAwake(tr("Showing a game's HUD"));
}
