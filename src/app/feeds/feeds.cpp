#include "feeds.h"

#include "feeds/feedfiles.h"
#include "feeds/turnedon.h"

#include <QDir>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

const WantedFeed *findWanted(const QList<WantedFeed> &all, const QString &id)
{
    const auto found = std::find_if(all.begin(), all.end(),
                                    [&](const WantedFeed &it) { return it.feed.id == id; });
    return found == all.end() ? nullptr : &*found;
}

} // namespace

Feeds::Feeds(IntakeThread &live, QObject *parent)
    : QObject(parent)
    , m_live(live)
{
    // An editor saves in several steps.
    m_settle.setSingleShot(true);
    m_settle.setInterval(150ms);
    connect(&m_settle, &QTimer::timeout, this, &Feeds::reload);
    for (const auto signal :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, &m_settle, qOverload<>(&QTimer::start));
}

void Feeds::start(const QList<WantedFeed> &named)
{
    m_named = named;
    reload();
}

void Feeds::reload()
{
    watchFiles();
    const QMap<QString, QString> earlier = std::exchange(m_problems, {});
    QList<WantedFeed> wanted;
    addNamed(wanted);
    if (const QString fault = hud::failureOf([&] { addTurnedOn(wanted); }); !fault.isEmpty()) {
        m_problems.insert(hud::turnedOnPath(), fault);
        for (const WantedFeed &it : std::as_const(m_followed)) {
            if (!findWanted(wanted, it.feed.id))
                wanted.append(it);
        }
    }

    QList<hud::Feed> placed;
    m_followed.clear();
    for (const WantedFeed &it : std::as_const(wanted)) {
        const QString fault = hud::failureOf([&] { placed.append(it.feed.placedAt(it.address)); });
        if (fault.isEmpty())
            m_followed.append(it);
        else
            m_problems.insert(it.feed.id, u"%1: %2"_s.arg(it.feed.name, fault));
    }
    placed.removeIf([this](const hud::Feed &it) { return it.id == m_suspended; });
    m_live.post([placed](Intake &intake) { intake.inputs().follow(placed); });

    QStringList keys = earlier.keys() + m_problems.keys();
    keys.removeDuplicates();
    for (const QString &key : std::as_const(keys)) {
        if (earlier.value(key) != m_problems.value(key))
            Q_EMIT problem("feed file "_L1 + key, m_problems.value(key));
    }
    Q_EMIT changed();
}

void Feeds::addNamed(QList<WantedFeed> &wanted)
{
    for (WantedFeed &named : m_named) {
        const QString fault = hud::failureOf([&] { named.feed = hud::findFeed(named.feed.path); });
        if (!fault.isEmpty())
            m_problems.insert(named.feed.id, fault);
        if (!findWanted(wanted, named.feed.id))
            wanted.append(named);
    }
}

void Feeds::addTurnedOn(QList<WantedFeed> &wanted)
{
    const QList<hud::TurnedOn> turnedOn = hud::readTurnedOn();
    hud::KnownFeeds known = turnedOn.isEmpty() ? hud::KnownFeeds() : hud::knownFeeds();
    for (const hud::TurnedOn &on : turnedOn) {
        const hud::Feed *feed = hud::findById(known.feeds, on.id);
        const WantedFeed *running = followed(on.id);
        const QString fault = running ? known.problems.take(running->feed.path) : QString();
        if (findWanted(wanted, on.id))
            continue;
        if (!fault.isEmpty()) {
            m_problems.insert(on.id, fault);
            wanted.append({running->feed, on.address});
        } else if (feed && on.covers(*feed)) {
            wanted.append({*feed, on.address});
        } else if (feed) {
            m_problems.insert(on.id, tr("The feed %1 now reads something else, so it is off. See "
                                        "what in Connect a game, or with hudscope setup %2 "
                                        "--dry-run, and turn it on again.")
                                         .arg(feed->name, feed->id));
        }
    }
    m_problems.insert(known.problems);
}

void Feeds::watchFiles()
{
    QStringList paths{hud::configPath(), hud::turnedOnPath(), hud::feedFolder()};
    paths += hud::feedFilesIn(hud::feedFolder());
    for (const WantedFeed &named : std::as_const(m_named)) {
        if (!named.feed.isShipped())
            paths << named.feed.path << QFileInfo(named.feed.path).path();
    }
    paths.removeDuplicates();
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    paths.removeIf(
        [&](const QString &it) { return watched.contains(it) || !QFileInfo::exists(it); });
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
}

QList<hud::Feed> Feeds::all() const
{
    QList<hud::Feed> feeds = hud::knownFeeds().feeds;
    for (const WantedFeed &it : m_followed) {
        if (const qsizetype index = hud::indexOfId(feeds, it.feed.id); index >= 0)
            feeds[index] = it.feed;
        else
            feeds.append(it.feed);
    }
    return feeds;
}

const WantedFeed *Feeds::followed(const QString &id) const
{
    return findWanted(m_followed, id);
}

void Feeds::turnOn(const hud::Feed &feed, const QString &address)
{
    feed.placedAt(address); // Throws for an address that does not suit it.
    bool isNamed = false;
    for (WantedFeed &named : m_named) {
        if (named.feed.id == feed.id) {
            named.address = address;
            isNamed = true;
        }
    }
    if (!isNamed)
        hud::turnOn(feed, address);
    reload();
}

void Feeds::turnOff(const QString &id)
{
    hud::turnOff(id);
    m_named.removeIf([&](const WantedFeed &it) { return it.feed.id == id; });
    reload();
}

void Feeds::suspend(const QString &id)
{
    if (std::exchange(m_suspended, id) != id)
        reload();
}
