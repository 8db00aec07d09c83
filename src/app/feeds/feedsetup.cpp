#include "feedsetup.h"

#include "feeds/feedfiles.h"
#include "feeds/feedplan.h"
#include "feeds/turnedon.h"
#include "hud/text.h"
#include "models/notifier.h"

#include <QDesktopServices>
#include <QDir>

FeedSetup::FeedSetup(Feeds &feeds, IntakeThread &live, QObject *parent)
    : QObject(parent)
    , m_feeds(feeds)
{
    connect(&feeds, &Feeds::changed, this, [this] {
        const Notifier notifier(this);
        survey();
    });
    connect(&live, &IntakeThread::inputsChanged, this,
            [this](const QList<hud::ListedInput> &inputs) {
                const Notifier notifier(this);
                m_inputs = inputs;
                survey();
            });
}

void FeedSetup::choose(const QString &id)
{
    const Notifier notifier(this);
    const WantedFeed *followed = m_feeds.followed(id);
    m_id = id;
    m_address.clear();
    m_refusal =
        hud::failureOf([&] { m_address = followed ? followed->address : hud::lastAddressOf(id); });
    survey();
}

QString FeedSetup::addressHint() const
{
    return m_feed.origins.value(0).isOnDisk() ? tr("Another folder, if need be")
                                              : tr("Another host or port, if need be");
}

QString FeedSetup::file() const
{
    return m_feed.isShipped() ? QString() : QDir::toNativeSeparators(m_feed.path);
}

void FeedSetup::setAddress(const QString &address)
{
    const Notifier notifier(this);
    m_address = address.trimmed();
    m_refusal = m_isOn ? hud::failureOf([this] { m_feeds.turnOn(m_feed, m_address); }) : QString();
    survey();
}

void FeedSetup::turnOn()
{
    const Notifier notifier(this);
    if (exists())
        m_refusal = hud::failureOf([this] { m_feeds.turnOn(m_feed, m_address); });
    survey();
}

void FeedSetup::turnOff()
{
    const Notifier notifier(this);
    m_refusal = hud::failureOf([this] { m_feeds.turnOff(m_id); });
    survey();
}

bool FeedSetup::remove()
{
    const Notifier notifier(this);
    m_refusal = hud::failureOf([this] {
        m_feeds.turnOff(m_id);
        hud::removeFeed(m_feed);
    });
    survey();
    return m_refusal.isEmpty();
}

void FeedSetup::showFolder() const
{
    QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(m_feed.path).path()));
}

void FeedSetup::survey()
{
    const QList<hud::Feed> feeds = m_id.isEmpty() ? QList<hud::Feed>() : m_feeds.all();
    m_feed = feeds.value(hud::indexOfId(feeds, m_id));
    m_isOn = m_feeds.followed(m_id) != nullptr;
    m_isRemovable =
        !m_feed.path.isEmpty() && hud::feedFilesIn(hud::feedFolder()).contains(m_feed.path);
    m_isPicked = m_isRemovable && hud::picksIn(m_feed.file.code);

    hud::Feed placed = m_feed;
    QStringList problems{m_refusal, hud::failureOf([&] { placed = m_feed.placedAt(m_address); }),
                         m_feeds.problemOf(m_id)};
    m_reads = placed.descriptions();
    m_remark.clear();
    for (const hud::ListedInput &input : std::as_const(m_inputs)) {
        if (m_isOn && input.status.feed == m_id) {
            problems.append(input.status.problem);
            m_remark = input.status.remark;
        }
    }
    problems.removeAll(QString());
    m_problem = hud::oneLine(problems.value(0));
}
