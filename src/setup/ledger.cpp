#include "ledger.h"

#include "hud/basics.h"
#include "hud/text.h"
#include "hud/userfiles.h"
#include "protocol/json.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hud::setup {
namespace {

QString digestOf(const QByteArray &content)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex());
}

} // namespace

Ledger::Ledger(const QString &gameId)
    : m_path(configPath(u"setup-%1.json"_s.arg(gameId)))
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return;
    const QJsonObject pages = jsonObject(asUtf8(file.readAll()));
    for (const QString &folder : pages.keys()) {
        Page &page = m_pages[folder];
        const QJsonObject files = pages[folder]["files"_L1].toObject();
        for (const QString &path : files.keys())
            page.digests.insert(path, files[path].toString());
        page.madeFolders = pages[folder]["madeFolders"_L1].toVariant().toStringList();
    }
}

bool Ledger::wrote(const QString &path, const QByteArray &content) const
{
    const QString digest = digestOf(content);
    return std::any_of(m_pages.begin(), m_pages.end(),
                       [&](const Page &page) { return page.digests.value(path) == digest; });
}

bool Ledger::belongsElsewhere(const QString &path, const QString &folder) const
{
    const auto lists = [&](const Page &page) { return page.digests.contains(path); };
    return !lists(page(folder)) && std::any_of(m_pages.begin(), m_pages.end(), lists);
}

void Ledger::noteFile(const QString &folder, const QString &path, const QByteArray &content)
{
    for (Page &page : m_pages)
        page.digests.remove(path);
    m_pages[folder].digests.insert(path, digestOf(content));
}

void Ledger::noteMadeFolder(const QString &folder, const QString &path)
{
    if (QStringList &made = m_pages[folder].madeFolders; !made.contains(path))
        made.append(path);
}

void Ledger::save() const
{
    if (m_pages.isEmpty() && (!QFile::exists(m_path) || QFile::remove(m_path)))
        return;
    QJsonObject pages;
    for (const auto &[folder, page] : m_pages.asKeyValueRange()) {
        QJsonObject files;
        for (const auto &[path, digest] : page.digests.asKeyValueRange())
            files.insert(path, digest);
        pages[folder] = QJsonObject{
            {u"files"_s, files}, {u"madeFolders"_s, QJsonArray::fromStringList(page.madeFolders)}};
    }
    storeFile(m_path, QJsonDocument(pages).toJson());
}

} // namespace hud::setup
