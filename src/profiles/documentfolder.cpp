#include "documentfolder.h"

#include "document.h"
#include "hud/userfiles.h"
#include "names.h"

#include <QDir>

namespace hud {

DocumentFolder::DocumentFolder(QString path, DocumentFormat format, QObject *parent)
    : QObject(parent)
    , m_path(std::move(path))
    , m_format(std::move(format))
{
    // Editors save in several steps.
    m_settle.setSingleShot(true);
    m_settle.setInterval(100ms);
    connect(&m_settle, &QTimer::timeout, this, &DocumentFolder::reload);
    for (const auto signal :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, &m_settle, qOverload<>(&QTimer::start));
    reload();
}

void DocumentFolder::watch()
{
    m_isWatching = true;
    const QMap<QString, QJsonObject> documents = m_documents;
    for (const auto &[name, document] : documents.asKeyValueRange()) {
        // One that cannot be written is migrated each time that it is read.
        if (!m_problems.contains(name) && stored(name) != document)
            save(name, document);
    }
    reload();
}

bool DocumentFolder::isTaken(const QString &name) const
{
    return (m_documents.keys() + m_problems.keys()).contains(name, Qt::CaseInsensitive);
}

QString DocumentFolder::pathOf(const QString &name) const
{
    return m_path + u'/' + name + ".json"_L1;
}

QString DocumentFolder::save(const QString &name, const QJsonObject &document)
{
    // Asked of the file itself, which may have changed since it was last looked at.
    QJsonObject existing;
    QString problem =
        QFile::exists(pathOf(name)) ? read(pathOf(name), m_format, existing) : QString();
    if (problem.isEmpty()) {
        problem = failureOf([&] {
            const QJsonObject written = m_format.beforeWriting(document);
            keepOlderFormat(name, written);
            storeFile(pathOf(name), documentText(written));
        });
    }
    reload();
    return problem;
}

QString DocumentFolder::remove(const QString &name)
{
    const QString bin = m_path + "/removed/"_L1;
    const QString kept =
        freeName(name, [&](const QString &it) { return QFile::exists(bin + it + ".json"_L1); });
    QFile file(QFile::exists(pathOf(name)) ? pathOf(name) : lastGoodPath(name));
    // The latest gets the plain name, which is where `removed` looks.
    const QString latest = bin + name + ".json"_L1;
    if (file.exists() && kept != name)
        QFile::rename(latest, bin + kept + ".json"_L1);
    if (file.exists() && !(QDir().mkpath(bin) && patiently([&] { return file.rename(latest); })))
        return tr("cannot move %1: %2").arg(pathOf(name), file.errorString());
    QFile::remove(lastGoodPath(name));
    if (m_documents.remove(name) + m_gone.remove(name) > 0)
        Q_EMIT changed();
    reload();
    return {};
}

QString DocumentFolder::read(const QString &path, const DocumentFormat &format,
                             QJsonObject &document)
{
    constexpr qint64 MostBytes = qint64(16) << 20;
    QFile file(path);
    QString cause;
    try {
        if (!file.open(QIODevice::ReadOnly))
            throw DecodeError({{}, file.errorString()});
        if (file.size() > MostBytes)
            throw DecodeError({{}, overLimit(file.size(), MostBytes, u"bytes"_s)});
        const QJsonObject parsed = format.afterReading(parseDocument(file.read(file.size())));
        format.validate(parsed);
        document = parsed;
        return {};
    } catch (const DecodeError &error) {
        return QDir::toNativeSeparators(path) + ": "_L1 + error.complaint.text();
    }
}

QJsonObject DocumentFolder::stored(const QString &name) const
{
    QJsonObject document;
    read(pathOf(name), {[](const QJsonObject &) {}}, document);
    return document;
}

void DocumentFolder::keepOlderFormat(const QString &name, const QJsonObject &replacement) const
{
    const int format = stored(name).value("format"_L1).toVariant().toInt();
    QFile file(pathOf(name));
    if (format >= replacement["format"_L1].toInt() || !file.open(QIODevice::ReadOnly))
        return;
    const QString folder = m_path + u"/format-%1/"_s.arg(format);
    const QString kept =
        freeName(name, [&](const QString &it) { return QFile::exists(folder + it + ".json"_L1); });
    storeFile(folder + kept + ".json"_L1, file.readAll());
}

QString DocumentFolder::lastGoodPath(const QString &name) const
{
    return m_path + "/last-good/"_L1 + name + ".json"_L1;
}

void DocumentFolder::keepLastGood(const QString &name, const QJsonObject &document) const
{
    QJsonObject kept;
    read(lastGoodPath(name), m_format, kept);
    // A copy that cannot be written is still in memory, and the next reload tries again.
    if (kept != document)
        failureOf([&] { storeFile(lastGoodPath(name), documentText(document)); });
}

QJsonObject DocumentFolder::removed(const QString &name) const
{
    QJsonObject document;
    read(m_path + "/removed/"_L1 + name + ".json"_L1, m_format, document);
    return document;
}

QMap<QString, QJsonObject> DocumentFolder::findGone(const QStringList &present) const
{
    QMap<QString, QJsonObject> gone;
    const QDir copies = QFileInfo(lastGoodPath({})).dir();
    for (const QFileInfo &file : copies.entryInfoList({u"*.json"_s}, QDir::Files)) {
        const QString name = file.completeBaseName();
        if (QJsonObject document;
            !present.contains(name) && read(file.filePath(), m_format, document).isEmpty())
            gone.insert(name, document);
    }
    // The whole folder may have been deleted, with the copies in it.
    for (auto it = m_documents.cbegin(); it != m_documents.cend(); ++it) {
        if (present.contains(it.key()))
            continue;
        gone.insert(it.key(), *it);
        if (m_isWatching)
            keepLastGood(it.key(), *it);
    }
    // Or no copy could be written.
    for (auto it = m_gone.cbegin(); it != m_gone.cend(); ++it) {
        if (!present.contains(it.key()) && !gone.contains(it.key()))
            gone.insert(it.key(), *it);
    }
    return gone;
}

void DocumentFolder::reload()
{
    QMap<QString, QJsonObject> documents;
    QMap<QString, QString> problems;
    QStringList paths{m_path};
    for (const QFileInfo &file : QDir(m_path).entryInfoList({u"*.json"_s}, QDir::Files)) {
        const QString name = file.completeBaseName();
        paths.append(file.filePath());
        QJsonObject document;
        if (const QString problem = read(file.filePath(), m_format, document); problem.isEmpty()) {
            if (m_isWatching)
                keepLastGood(name, document);
        } else {
            problems.insert(name, problem);
            document = m_documents.value(name);
            read(lastGoodPath(name), m_format, document);
        }
        if (!document.isEmpty())
            documents.insert(name, document);
    }
    const QMap<QString, QJsonObject> gone = findGone(documents.keys() + problems.keys());
    // Some programs move a file aside to save it, so one that is missing gets a moment to return.
    for (auto it = m_documents.cbegin(); m_isWatching && it != m_documents.cend(); ++it) {
        if (documents.contains(it.key()))
            continue;
        documents.insert(it.key(), *it);
        QTimer::singleShot(3s, this, [this, name = it.key(), kept = *it] {
            if (!QFile::exists(pathOf(name)) && m_documents.value(name) == kept) {
                m_documents.remove(name);
                Q_EMIT changed();
            }
        });
    }
    // A file that is replaced is no longer watched, so all are named again.
    if (m_isWatching && QDir().mkpath(m_path))
        m_watcher.addPaths(paths);

    if (documents != m_documents || problems != m_problems || gone != m_gone) {
        m_documents = documents;
        m_gone = gone;
        m_problems = problems;
        Q_EMIT changed();
    }
}

} // namespace hud
