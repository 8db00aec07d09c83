#include "havensource.h"

#include <QDir>
#include <QFileSystemWatcher>
#include <QJsonDocument>

namespace hud::haven {
namespace {

QString pointedStore()
{
    QFile file(havenPointerPath());
    return file.open(QIODevice::ReadOnly) ? QTextStream(&file).readAll().trimmed() : QString();
}

} // namespace
} // namespace hud::haven

namespace hud {

HavenSource::HavenSource(QObject *parent)
    : Input(parent)
{
    connect(&m_timer, &QTimer::timeout, this, &HavenSource::poll);
}

void HavenSource::start(const QString &store)
{
    if (!store.isEmpty()) {
        follow(store);
        // It may be a slip of the hand. A remembered one is missing until the game's first run.
        if (!QFileInfo::exists(store))
            setProblem(tr("There is no Haven & Hearth store %1 yet, so Hudscope waits for it.")
                           .arg(QDir::toNativeSeparators(store)));
        return;
    }
    auto *watcher = new QFileSystemWatcher(this);
    const auto followPointer = [this, watcher] {
        // The folder tells of a file that is replaced, but not of one that is edited in place.
        if (watcher->files().isEmpty() && QFileInfo::exists(havenPointerPath()))
            watcher->addPath(havenPointerPath());
        follow(haven::pointedStore());
    };
    connect(watcher, &QFileSystemWatcher::directoryChanged, this, followPointer);
    connect(watcher, &QFileSystemWatcher::fileChanged, this, followPointer);
    if (const QString folder = QFileInfo(havenPointerPath()).path(); QDir().mkpath(folder))
        watcher->addPath(folder);
    followPointer();
}

void HavenSource::follow(const QString &path)
{
    if (path == m_store.path)
        return;
    m_store = {path};
    setProblem({});
    if (path.isEmpty())
        m_timer.stop();
    else
        m_timer.start(BusyInterval);
}

void HavenSource::poll()
{
    const QList<qint64> stamp = havenStoreStamp(m_store.path);
    m_store.idlePolls = std::exchange(m_store.stamp, stamp) == stamp ? m_store.idlePolls + 1 : 0;
    if (m_store.idlePolls < BusyPolls || m_store.failedPolls > 0
        || m_store.idlePolls % QuietPollsPerRead == 0)
        read();
    const auto interval = m_store.idlePolls < BusyPolls ? BusyInterval : QuietInterval;
    if (m_timer.intervalAsDuration() != interval)
        m_timer.setInterval(interval);
}

void HavenSource::read()
{
    const HavenReading reading = readHavenStore(m_store.path);
    m_store.isRead = !reading.rows.isEmpty() && m_store.idlePolls < BusyPolls - 1;
    if (reading.failure.isEmpty()) {
        m_store.failedPolls = 0;
        if (!m_store.stamp.isEmpty())
            setProblem({});
    } else if (++m_store.failedPolls >= PatientPolls) {
        setProblem(tr("The Haven & Hearth store %1 cannot be read: %2")
                       .arg(QDir::toNativeSeparators(m_store.path), reading.failure));
    }
    if (reading.rows.isEmpty() || !m_store.clients.follow(reading.rows))
        return;
    m_store.idlePolls = 0;
    Q_EMIT heard(QJsonDocument(m_adapter.translate(m_store.clients.characters()))
                     .toJson(QJsonDocument::Compact));
}

void HavenSource::restart(const QString &source)
{
    if (source == HavenAdapter::Source)
        m_adapter = {};
}

void HavenSource::setProblem(const QString &text)
{
    setStatus({QDir::toNativeSeparators(m_store.path), text.isEmpty() && m_store.isRead, text});
}

std::unique_ptr<Input> makeHavenInput(const QString &store)
{
    auto source = std::make_unique<HavenSource>();
    source->start(store);
    return source;
}

} // namespace hud
