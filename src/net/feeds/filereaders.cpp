#include "reader.h"

#include "feeds/feedscript.h"
#include "hud/text.h"
#include "protocol/contract.h"
#include "protocol/jsonnode.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>

// Both look at the disk now and then, as a watcher misses writes on Windows and on shares. Neither
// keeps a file open, which would stop a game on Windows from replacing it.
namespace hud {
namespace {

/// Generous, since a game may write nothing while nothing changes.
bool isLongAgo(const QDateTime &written)
{
    return std::chrono::seconds(written.secsTo(QDateTime::currentDateTimeUtc())) > 1h;
}

QString noFileText()
{
    return OriginReader::tr("there is no such file yet");
}

class FileReader : public OriginReader
{
public:
    explicit FileReader(const Origin &origin)
        : OriginReader(origin)
    {
    }

private:
    void attempt() override
    {
        constexpr auto LongestWrite = 3s;
        const QString fault = failureOf([this] { read(); });
        if (fault.isEmpty())
            m_patience.setRemainingTime(LongestWrite);
        // While the game writes, the file may be missing, locked, empty or cut short.
        const bool isMissing = !fault.isEmpty() && !QFileInfo::exists(origin().path);
        if (fault.isEmpty() || (!m_patience.hasExpired() && (status().isConnected || !isMissing)))
            return tryIn(origin().every);
        m_given.clear();
        if (isMissing)
            waitForGame(noFileText());
        else
            fail(fault);
    }

    /// By its content, since two writes can have the same time and size.
    void read()
    {
        QFile file(origin().path);
        if (!QFileInfo(file).isFile())
            throw FileError(OriginReader::tr("it is not a file"));
        if (!file.open(QIODevice::ReadOnly))
            throw FileError(file.errorString());
        if (file.size() > limits::MessageBytes)
            throw FileError(tooLargeText());
        const QByteArray bytes = file.read(file.size());
        const QDateTime written = file.fileTime(QFile::FileModificationTime);
        file.close();
        if (std::exchange(m_isFirstLook, false) && isLongAgo(written))
            m_leftAt = written;
        const bool isLeftOver = m_leftAt == written;
        if (bytes.isEmpty())
            throw FileError(OriginReader::tr("it is empty"));
        if (bytes == m_given && isLeftOver == status().isLeftOver)
            return;
        if (!origin().isBinary)
            parseGameData(bytes);
        m_given = bytes;
        setConnected(isLeftOver);
        Q_EMIT got(bytes);
    }

    QByteArray m_given;
    QDeadlineTimer m_patience{3s};
    std::optional<QDateTime> m_leftAt;
    bool m_isFirstLook = true;
};

class LogReader : public OriginReader
{
public:
    explicit LogReader(const Origin &origin)
        : OriginReader(origin)
    {
    }

private:
    /// How far back it reads in a log that is there already.
    static constexpr qint64 MostOldBytes = qint64(64) << 20;
    static constexpr qint64 BytesPerTurn = qint64(256) * 1024;
    static constexpr qint64 BeginningBytes = 256;

    struct Followed
    {
        QString path;
        QByteArray beginning; ///< Tells a file that has been written anew.
        qint64 offset = 0;
        qint64 oldUntil = 0;
        std::optional<qint64> leftAtSize;
        QByteArray line;
        bool skipsLine = false;
        std::optional<QStringDecoder> decoder;
    };

    void attempt() override
    {
        if (m_nextSearch.hasExpired() || m_log.path.isEmpty()) {
            m_nextSearch.setRemainingTime(2s);
            m_newest = newestFile();
        }
        QFile file(m_log.path);
        // The end of one file comes before the beginning of the next.
        if (m_newest != m_log.path && file.size() <= m_log.offset) {
            m_log = {m_newest};
            file.setFileName(m_newest);
        }
        const bool isFirstLook = std::exchange(m_isFirstLook, false);
        if (m_log.path.isEmpty())
            return waitForGame(noFileText());
        if (!file.open(QIODevice::ReadOnly))
            return file.exists() ? fail(file.errorString()) : waitForGame(noFileText());
        const QByteArray block = nextBlock(file, isFirstLook);
        // By its size from then on, since Windows puts off the date of a file that is kept open.
        if (isFirstLook && isLongAgo(file.fileTime(QFile::FileModificationTime)))
            m_log.leftAtSize = file.size();
        setConnected(m_log.leftAtSize == file.size());
        const bool hasMore = m_log.offset < file.size();
        file.close();
        giveLines(block);
        tryIn(hasMore ? 0 : origin().every);
    }

    /// By when it was written, since games change how they name their logs.
    QString newestFile() const
    {
        const QFileInfo pattern(origin().path);
        const QFileInfoList files = pattern.dir().entryInfoList({pattern.fileName()}, QDir::Files);
        const auto newest = std::max_element(files.rbegin(), files.rend(),
                                             [](const QFileInfo &a, const QFileInfo &b) {
                                                 return a.fileTime(QFile::FileModificationTime)
                                                        < b.fileTime(QFile::FileModificationTime);
                                             });
        return newest == files.rend() ? QString() : newest->filePath();
    }

    QByteArray nextBlock(QFile &file, bool isFirstLook)
    {
        const QByteArray beginning = file.read(BeginningBytes);
        if (file.size() < m_log.offset || !beginning.startsWith(m_log.beginning))
            m_log = {file.fileName()};
        m_log.beginning = beginning;
        if (m_log.offset == 0) {
            if (const auto encoding = wideEncodingOf(beginning))
                m_log.decoder.emplace(*encoding);
            // What a file held at the start is past, and so is a long one that turns up later.
            m_log.oldUntil = isFirstLook || file.size() > BytesPerTurn ? file.size() : 0;
            m_log.offset = std::max<qint64>(0, file.size() - MostOldBytes) / 4 * 4;
            m_log.skipsLine = m_log.offset > 0;
        }
        m_isOld = m_log.offset < m_log.oldUntil;
        file.seek(m_log.offset);
        const QByteArray block = file.read(
            m_isOld ? std::min(BytesPerTurn, m_log.oldUntil - m_log.offset) : BytesPerTurn);
        m_log.offset += block.size();
        return m_log.decoder ? QString((*m_log.decoder)(block)).toUtf8() : block;
    }

    void giveLines(const QByteArray &block)
    {
        QByteArrayList lines = block.split('\n');
        lines.first().prepend(std::exchange(m_log.line, {}));
        m_log.line = lines.takeLast();
        for (const QByteArray &line : std::as_const(lines)) {
            if (!std::exchange(m_log.skipsLine, false) && !line.trimmed().isEmpty())
                Q_EMIT got(line.endsWith('\r') ? line.chopped(1) : line, m_isOld);
        }
        if (m_log.line.size() > limits::MessageBytes) {
            m_log.line.clear();
            m_log.skipsLine = true;
            Q_EMIT skipped(tooLargeText());
        }
        if (m_isOld && m_log.offset >= m_log.oldUntil)
            Q_EMIT caughtUp();
    }

    Followed m_log;
    QString m_newest;
    QDeadlineTimer m_nextSearch;
    bool m_isFirstLook = true;
    bool m_isOld = false;
};

} // namespace

std::unique_ptr<OriginReader> makeFileReader(const Origin &origin)
{
    return std::make_unique<FileReader>(origin);
}

std::unique_ptr<OriginReader> makeLogReader(const Origin &origin)
{
    return std::make_unique<LogReader>(origin);
}

} // namespace hud
