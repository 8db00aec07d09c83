#include "feedbuilder.h"

#include "feeds/feedfiles.h"
#include "feeds/feedscript.h"
#include "feeds/turnedon.h"
#include "hud/maximum.h"
#include "hud/text.h"
#include "hud/userfiles.h"
#include "models/notifier.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

constexpr qsizetype MostRows = 2000;
constexpr qsizetype LongestShownText = 60;

QString shortText(const QJsonValue &value)
{
    if (value.isDouble())
        return QString::number(value.toDouble(), 'g', 10);
    return hud::oneLine(value.isNull() ? u"null"_s
                                       : value.toVariant().toString().left(LongestShownText));
}

/// "currentHealth" and "cur_hp" are both "Health", which cards and alerts look for.
QString suggestedName(const JsonTree::Node &node)
{
    static const QRegularExpression current(u"^(current|cur)(_|(?=[A-Z]))|_?[Cc]urrent$"_s);
    hud::JsonPath steps = node.path;
    QString name = steps.takeLast().toVariant().toString().remove(current);
    if ((name.isEmpty() || node.path.last().isDouble() || name == "value"_L1) && !steps.isEmpty())
        name = steps.last().toVariant().toString() + (node.path.last().isDouble() ? name : u""_s);
    name = hud::oneLine(name.left(LongestShownText)).replace(u'.', u' ').trimmed();
    if (hud::sameName(name, u"hp"))
        return u"Health"_s;
    return name.isEmpty() ? u"Value"_s : name.left(1).toUpper() + name.mid(1);
}

} // namespace

FeedBuilder::FeedBuilder(Feeds &feeds, QObject *parent)
    : QObject(parent)
    , m_feeds(feeds)
{
    m_refresh.setSingleShot(true);
    m_refresh.setInterval(200ms);
    connect(&m_refresh, &QTimer::timeout, this, [this] {
        const Notifier notifier(this);
        for (const QByteArray &bytes : std::exchange(m_unread, {}))
            m_fault = hud::failureOf([&] { add(hud::parseGameData(bytes).toJson()); });
        show();
    });
}

QStringList FeedBuilder::roleNames()
{
    return {tr("Not shown"), tr("Bar"),  tr("Number"), tr("Text"),
            tr("Effect"),    tr("Name"), tr("Pet")};
}

QString FeedBuilder::status() const
{
    if (!m_reader)
        return {};
    if (!m_reader->status().isConnected)
        return hud::oneLine(m_reader->status().text);
    if (!m_fault.isEmpty() && !hasData())
        return tr("Something comes, but it is %1. For other data, write the feed by hand.")
            .arg(m_fault);
    if (m_tree.isFull())
        return tr("Only the first %1 values are listed.").arg(JsonTree::MostNodes);
    return hasData() ? tr("Choose how each value that you want is shown.")
                     : tr("Connected, but no value has come yet.");
}

void FeedBuilder::look(const QString &address)
{
    const Notifier notifier(this);
    m_reader.reset();
    m_tree = {};
    m_origin = {};
    const bool isOver = address.trimmed().isEmpty();
    pickAgain(isOver ? QList<hud::Pick>() : pickedValues());
    if (m_picked.isEmpty())
        m_kindKey.clear();
    if (isOver) {
        m_edited = {};
        m_feeds.suspend({});
    }
    m_toggled.clear();
    m_unread.clear();
    m_words = m_fault = m_refusal = QString();
    if (const QString typed = address.trimmed(); !typed.isEmpty()) {
        m_refusal = hud::failureOf([&] {
            m_origin = hud::Origin::typed(typed);
            m_feeds.suspend(m_origin.kind == hud::Origin::Udp ? m_edited.id : QString());
            m_reader = hud::OriginReader::make(m_origin);
            connect(m_reader.get(), &hud::OriginReader::got, this, &FeedBuilder::take);
            connect(m_reader.get(), &hud::OriginReader::statusChanged, this, &FeedBuilder::changed);
        });
    }
    show();
}

QVariantMap FeedBuilder::edit(const QString &id)
{
    look({});
    const QList<hud::Feed> feeds = m_feeds.all();
    m_edited = feeds.value(hud::indexOfId(feeds, id));
    const hud::Picks saved = hud::picksIn(m_edited.file.code).value_or(hud::Picks());
    m_kindKey = saved.kindKey;
    pickAgain(saved.picks);
    hud::Origin origin = m_edited.origins.value(0);
    hud::failureOf([&] { origin = m_edited.placedAt(hud::lastAddressOf(id)).origins.value(0); });
    const QString address = origin.isOnDisk() ? origin.path : origin.url.toString();
    look(address);
    return {{u"address"_s, address}, {u"name"_s, m_edited.name}};
}

/// The game may be off, so their places in the tree do not wait for its data.
void FeedBuilder::pickAgain(const QList<hud::Pick> &picks)
{
    m_picked.clear();
    for (const hud::Pick &pick : picks) {
        if (const QString key = m_tree.reserve(pick.path);
            !key.isEmpty() && !hud::findById(m_picked, key))
            m_picked.append({key, pick});
    }
}

QList<hud::Pick> FeedBuilder::pickedValues() const
{
    QList<hud::Pick> picks;
    for (const Picked &it : m_picked)
        picks.append(it.pick);
    return picks;
}

/// Of a flood, the latest are enough to pick from.
void FeedBuilder::take(const QByteArray &bytes)
{
    constexpr qsizetype MostUnread = 200;
    constexpr qsizetype LargePiece = qsizetype(16) * 1024;
    m_unread.append(bytes);
    if (m_unread.size() > (bytes.size() > LargePiece ? 1 : MostUnread))
        m_unread.removeFirst();
    if (!m_refresh.isActive())
        m_refresh.start();
}

void FeedBuilder::add(const QJsonValue &data)
{
    // A reply or a file is the whole state, in which such a field is just another value.
    if (!hasData() && m_origin.kind != hud::Origin::Poll && m_origin.kind != hud::Origin::File)
        m_kindKey = hud::kindKeyOf(data);
    m_tree.add(hud::underItsKind(data, m_kindKey));
}

void FeedBuilder::search(const QString &words)
{
    m_words = words.trimmed();
    show();
}

void FeedBuilder::toggleFold(const QString &key)
{
    if (!m_toggled.remove(key))
        m_toggled.insert(key);
    show();
}

void FeedBuilder::setRole(const QString &key, int role)
{
    const Notifier notifier(this);
    const JsonTree::Node *node = m_tree.find(key);
    const qsizetype index = hud::indexOfId(m_picked, key);
    const bool isPet = role == hud::Pick::Pet;
    bool isNumber = node && node->value.isDouble();
    if (node && node->value.isString())
        node->value.toString().toDouble(&isNumber);
    m_refusal.clear();
    if (!node || role <= hud::Pick::Nothing || role > hud::Pick::Pet) {
        m_picked.removeIf([&](const Picked &it) { return it.id == key; });
    } else if ((role == hud::Pick::Bar || role == hud::Pick::Number || isPet) && !isNumber
               && !node->value.isNull()) {
        m_refusal = tr("%1 is not a number. Show it as a text or an effect.")
                        .arg(shortText(node->pathText()));
    } else if (index >= 0) {
        hud::Pick &pick = m_picked[index].pick;
        if (isPet != (std::exchange(pick.role, hud::Pick::Role(role)) == hud::Pick::Pet))
            pick.name = freeNameFor(*node, pick.role);
    } else if (m_picked.size() == hud::Pick::Most) {
        m_refusal = tr("Up to %1 values can be picked.").arg(hud::Pick::Most);
    } else {
        hud::Pick pick{node->path, hud::Pick::Role(role)};
        pick.name = freeNameFor(*node, pick.role);
        pick.isList = node->value.isArray();
        guessMaximum(pick, *node);
        m_picked.append({key, pick});
    }
    // A character has one name and one pet.
    if (m_refusal.isEmpty() && (role == hud::Pick::Name || isPet))
        m_picked.removeIf([&](const Picked &it) { return it.pick.role == role && it.id != key; });
    show();
}

QString FeedBuilder::freeNameFor(const JsonTree::Node &node, hud::Pick::Role role) const
{
    const QString wanted = role == hud::Pick::Pet ? u"Pet"_s : suggestedName(node);
    QString name = wanted;
    for (int number = 2; isNameTaken(name, node.key); ++number)
        name = wanted + u' ' + QString::number(number);
    return name;
}

void FeedBuilder::guessMaximum(hud::Pick &pick, const JsonTree::Node &node) const
{
    const QStringList names = hud::likelyMaximumNames(node.path.last().toVariant().toString())
                              + hud::likelyMaximumNames(suggestedName(node))
                              + QStringList{u"max"_s, u"maximum"_s};
    for (const QString &name : names) {
        for (const qsizetype index : m_tree.nodes().at(node.parent).children) {
            const JsonTree::Node &other = m_tree.nodes().at(index);
            if (&other != &node && other.value.isDouble()
                && hud::sameName(other.path.last().toString(), name)) {
                pick.maxPath = other.path;
                return;
            }
        }
    }
    const double value = node.value.toVariant().toDouble();
    pick.max = value > 0 && value <= 1 ? 1 : std::max(100.0, std::ceil(value));
}

void FeedBuilder::rename(const QString &key, const QString &name)
{
    const Notifier notifier(this);
    const QString plain = hud::oneLine(name.left(LongestShownText)).replace(u'.', u' ').trimmed();
    m_refusal = plain.isEmpty() || isNameTaken(plain, key)
                    ? tr("Each value needs a name of its own.")
                    : QString();
    if (const qsizetype index = hud::indexOfId(m_picked, key); index >= 0 && m_refusal.isEmpty())
        m_picked[index].pick.name = plain;
    show();
}

void FeedBuilder::setMaximum(const QString &key, const QString &typed)
{
    const Notifier notifier(this);
    const qsizetype index = hud::indexOfId(m_picked, key);
    if (index < 0)
        return;
    hud::Pick &pick = m_picked[index].pick;
    const QList<JsonTree::Node> &nodes = m_tree.nodes();
    const QString wanted = typed.trimmed();
    auto named = nodes.end();
    // A value beside it needs no path.
    for (const QString &path :
         {wanted, QString(nodes.at(m_tree.find(key)->parent).pathText() + u'.' + wanted)}) {
        if (named == nodes.end())
            named = std::find_if(nodes.begin(), nodes.end(), [&](const JsonTree::Node &it) {
                return it.value.isDouble() && hud::sameName(it.pathText(), path);
            });
    }
    m_refusal.clear();
    if (const double number = wanted.toDouble(); number > 0 && std::isfinite(number)) {
        pick.max = number;
        pick.maxPath.clear();
    } else if (named != nodes.end()) {
        pick.maxPath = named->path;
    } else {
        m_refusal = tr("%1 keeps its maximum. A maximum is a number above 0, or the name of "
                       "another number in the list.")
                        .arg(pick.name);
    }
    show();
}

QString FeedBuilder::save(const QString &name)
{
    const Notifier notifier(this);
    const QString title = hud::oneLine(name).trimmed();
    m_refusal = refusalToSave(title);
    if (!m_refusal.isEmpty())
        return {};

    // The file names this machine and holds no password, so that it can be shared.
    hud::Origin declared = m_origin;
    if (!declared.isOnDisk()) {
        declared.url.setUserInfo({});
        if (!declared.isOnThisMachine())
            declared.url.setHost(u"127.0.0.1"_s);
    }
    const QString address = declared == m_origin ? QString() : m_origin.url.toString();
    const QString id = m_edited.id.isEmpty() ? hud::freeFeedId(title) : m_edited.id;
    const QByteArray code = hud::writeFeed({{m_kindKey, pickedValues()}, id, title, declared});
    m_refusal = hud::failureOf([&] {
        if (!m_edited.id.isEmpty())
            hud::storeFile(m_edited.path, code);
        // From here on it exists, even if it cannot be turned on.
        m_edited =
            m_edited.id.isEmpty() ? hud::createFeed(id, code) : hud::Feed::load(m_edited.path);
        m_reader.reset(); // It may hold the port.
        m_feeds.turnOn(m_edited, address);
        m_feeds.suspend({});
    });
    return m_refusal.isEmpty() ? id : QString();
}

QString FeedBuilder::refusalToSave(const QString &title) const
{
    if (m_origin == hud::Origin())
        return tr("The game's address cannot be used.");
    if (m_picked.isEmpty())
        return tr("Choose a value to show first.");
    if (title.isEmpty())
        return tr("Give the game a name first.");
    for (const hud::Feed &feed : m_feeds.all()) {
        if (feed.id == m_edited.id && !hud::picksIn(feed.file.code))
            return tr("Its file has been edited meanwhile, and saving would undo that.");
        if (feed.id != m_edited.id && hud::sameName(feed.name, title))
            return tr("%1 is in the list of games already. Change its values there, or give this "
                      "one another name.")
                .arg(title);
    }
    return {};
}

bool FeedBuilder::isNameTaken(const QString &name, const QString &ownKey) const
{
    return std::any_of(m_picked.begin(), m_picked.end(), [&](const Picked &it) {
        return it.id != ownKey && hud::sameName(it.pick.name, name);
    });
}

void FeedBuilder::show()
{
    QList<KeyedListModel::Row> rows;
    if (m_words.isEmpty())
        addRows(rows, m_tree.nodes().first());
    for (const JsonTree::Node &node : m_tree.nodes()) {
        if (!m_words.isEmpty() && !node.value.isObject() && !node.path.isEmpty()
            && rows.size() < MostRows && node.pathText().contains(m_words, Qt::CaseInsensitive))
            rows.append(rowOf(node, true));
    }
    m_values.setRows(rows);

    rows.clear();
    for (const auto &[key, pick] : std::as_const(m_picked)) {
        if (pick.role == hud::Pick::Name)
            continue;
        const QString maximum = pick.maxPath.isEmpty()
                                    ? hud::numberText(pick.max)
                                    : JsonTree::Node{.path = pick.maxPath}.pathText();
        rows.append({key,
                     {key, pick.name, hud::oneLine(m_tree.find(key)->pathText()), pick.hasMaximum(),
                      maximum}});
    }
    m_pickRows.setRows(rows);
}

void FeedBuilder::addRows(QList<KeyedListModel::Row> &rows, const JsonTree::Node &parent) const
{
    for (const qsizetype index : parent.children) {
        const JsonTree::Node &node = m_tree.nodes().at(index);
        if (rows.size() == MostRows)
            return;
        rows.append(rowOf(node, false));
        if (isUnfolded(node))
            addRows(rows, node);
    }
}

KeyedListModel::Row FeedBuilder::rowOf(const JsonTree::Node &node, bool isFound) const
{
    const Picked *picked = hud::findById(m_picked, node.key);
    return {node.key,
            {node.key, isFound ? 0 : int(node.path.size()) - 1,
             hud::oneLine(isFound ? node.pathText() : node.path.last().toVariant().toString()),
             node.isBranch() ? QString::number(node.children.size()) : shortText(node.value),
             node.isBranch(), isUnfolded(node), picked ? int(picked->pick.role) : 0,
             !node.value.isObject()}};
}

/// A small tree is open at first, and of a large one only the top.
bool FeedBuilder::isUnfolded(const JsonTree::Node &node) const
{
    constexpr qsizetype SmallTree = 60;
    const bool isOpenAtFirst =
        m_tree.nodes().size() <= SmallTree || (node.path.size() == 1 && node.value.isObject());
    return node.isBranch() && isOpenAtFirst != m_toggled.contains(node.key);
}
