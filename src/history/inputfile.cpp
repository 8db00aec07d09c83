#include "inputfile.h"

#include "conversions.h"
#include "games/gamelog.h"
#include "games/gsi.h"
#include "segmentedlog.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QStorageInfo>

#include <array>

namespace hud {
namespace {

struct InputWords
{
    Q_DECLARE_TR_FUNCTIONS(Files)
};

class PlainFile : public Journal
{
public:
    explicit PlainFile(std::unique_ptr<QFile> file)
        : m_file(std::move(file))
        , m_size(m_file->size())
    {
    }

    QByteArray read(qint64 offset, qint64 size) const override
    {
        const QMutexLocker lock(&m_mutex);
        if (offset >= m_size || !m_file->seek(offset))
            return {};
        return m_file->read(std::min(size, m_size - offset));
    }

    /// As at opening, so that a recording that is still being written reads the same throughout.
    qint64 size() const override { return m_size; }

private:
    mutable QMutex m_mutex;
    std::unique_ptr<QFile> m_file;
    qint64 m_size;
};

/// Read once and in order, whatever the offset, so that it may be a pipe.
class Stream : public ByteSource
{
public:
    explicit Stream(QFile &file)
        : m_file(file)
    {
    }

    QByteArray read(qint64, qint64 size) const override { return m_file.read(size); }
    qint64 size() const override { return 0; }

private:
    QFile &m_file;
};

/// An input may never end, so its working file takes at most half of the room that the disk had.
void requireRoomFor(qint64 written, const QString &folder)
{
    const QStorageInfo disk(folder);
    if (disk.isReady() && disk.bytesTotal() > 0 && written > disk.bytesAvailable())
        throw FileError(InputWords::tr("reading it would fill the disk that holds %1").arg(folder));
}

template<typename Produce>
std::shared_ptr<const Journal> converted(Produce produce)
{
    constexpr qint64 BytesPerCheck = qint64(8) << 20;
    const std::shared_ptr<ScratchFolder> folder = ScratchFolder::forWork();
    const auto log = std::make_shared<SegmentedLog>(folder, u".jsonl"_s);
    produce([&](const QByteArray &bytes) {
        const qint64 before = log->append(bytes);
        if (const qint64 after = before + bytes.size();
            after / BytesPerCheck > before / BytesPerCheck)
            requireRoomFor(after, QFileInfo(folder->filePath({})).path());
    });
    return log;
}

std::unique_ptr<QFile> openFile(const QString &path)
{
    auto file = std::make_unique<QFile>(path);
    if (QFileInfo(path).isDir())
        throw FileError(InputWords::tr("it is a folder, not a file"));
    if (!(path == "-"_L1 ? file->open(stdin, QIODevice::ReadOnly)
                         : file->open(QIODevice::ReadOnly | QIODevice::Unbuffered)))
        throw FileError(InputWords::tr("cannot open it: %1").arg(file->errorString()));
    return file;
}

void rejectKnownFormats(const QByteArray &beginning)
{
    using Signature = std::pair<QByteArrayView, const char *>;
    static constexpr std::array Signatures{
        Signature{"\xFD"
                  "7zXZ",
                  QT_TRANSLATE_NOOP("Files", "it is an xz archive; unpack it first, with xz -d")},
        Signature{"PK\x03\x04", QT_TRANSLATE_NOOP("Files", "it is a zip archive; unpack it first")},
        Signature{"7z\xBC\xAF", QT_TRANSLATE_NOOP("Files", "it is a 7z archive; unpack it first")},
        Signature{
            "\x28\xB5\x2F\xFD",
            QT_TRANSLATE_NOOP("Files", "it is a zstd archive; unpack it first, with zstd -d")},
        Signature{"BZh", QT_TRANSLATE_NOOP("Files",
                                           "it is a bzip2 archive; unpack it first, with bunzip2")},
        Signature{"\x89PNG", QT_TRANSLATE_NOOP("Files", "it is a PNG image, not a recording")},
        Signature{"\xFF\xD8\xFF",
                  QT_TRANSLATE_NOOP("Files", "it is a JPEG image, not a recording")},
        Signature{"%PDF", QT_TRANSLATE_NOOP("Files", "it is a PDF document, not a recording")},
        Signature{"SQLite format 3",
                  QT_TRANSLATE_NOOP("Files", "it is an SQLite database, not a recording")},
    };
    for (const auto &[signature, verdict] : Signatures) {
        if (beginning.startsWith(signature))
            throw FileError(InputWords::tr(verdict));
    }
}

bool hasContractField(const QJsonObject &object)
{
    static constexpr std::array Fields{
        "type"_L1,       "source"_L1,  "t"_L1,    "rate"_L1, "seq"_L1,  "actor"_L1, "meters"_L1,
        "attributes"_L1, "effects"_L1, "bars"_L1, "pet"_L1,  "dead"_L1, "group"_L1, "player"_L1};
    // Countless JSON files have a name, so that counts only where it stands alone.
    const bool isBare =
        object.size() == qsizetype(object.contains("name"_L1)) + object.contains("at"_L1);
    return isBare || std::any_of(Fields.begin(), Fields.end(), [&](QLatin1StringView field) {
               return object.contains(field);
           });
}

enum class Content { Messages, Posts };

/// A capture may begin inside a post, or with one that lacks its provider, and such a piece can
/// pass for a message. Read as messages, the posts after it would carry their tokens into an
/// export.
bool postsFollow(JsonSplitter &splitter)
{
    constexpr int PiecesToTry = 20;
    int lead = 0;
    for (int tried = 0; tried < PiecesToTry; ++tried) {
        const std::optional<Piece> piece = splitter.next();
        if (!piece)
            break;
        const auto parsed = parsePiece(*piece);
        const auto *object = std::get_if<QJsonObject>(&parsed);
        if (!object)
            continue;
        if (const std::optional<QJsonObject> post = capturedPost(*object))
            lead += GsiGames::sourceOf(*post).isEmpty() ? 0 : 1;
        else if (hasContractField(*object))
            --lead;
    }
    return lead > 0;
}

Content contentOf(const std::shared_ptr<const Journal> &text)
{
    constexpr int MostPiecesToTry = 10000;
    JsonSplitter splitter(text, {});
    QString verdict = InputWords::tr("it is empty");
    for (int tried = 0; tried < MostPiecesToTry; ++tried) {
        const std::optional<Piece> piece = splitter.next();
        if (!piece)
            break;
        const auto parsed = parsePiece(*piece);
        const auto *object = std::get_if<QJsonObject>(&parsed);
        if (!object && tried > 0)
            continue;
        if (!object) {
            verdict =
                piece->bytes.contains('\0')
                    ? InputWords::tr("it is a binary file, not a recording")
                    : InputWords::tr("it is not a recording or a file of messages (line %1: %2)")
                          .arg(QString::number(piece->line), std::get<Refusal>(parsed).why.text());
        } else if (const std::optional<QJsonObject> post = capturedPost(*object)) {
            if (!GsiGames::sourceOf(*post).isEmpty())
                return Content::Posts;
            verdict = InputWords::tr("its posts are of another game: %1")
                          .arg(GsiGames::unknownGameText(*post));
        } else if (hasContractField(*object)) {
            const int format = object->value("format"_L1).toInt();
            if (object->value("type"_L1) == "recording"_L1 && format > limits::RecordingFormat)
                throw FileError(newerFormatText(format));
            return postsFollow(splitter) ? Content::Posts : Content::Messages;
        } else {
            verdict = InputWords::tr("it is JSON, but not a recording or a file of messages");
        }
    }
    throw FileError(verdict);
}

} // namespace

QString lineWarning(const QString &file, qint64 line, const QString &message)
{
    return u"%1:%2: %3"_s.arg(file, QString::number(line), message);
}

QString InputFile::warning() const
{
    return isCutShort
               ? InputWords::tr("%1: the gzip data is cut short or damaged; reading what is there")
                     .arg(name)
               : QString();
}

QString InputFile::warningFor(const Row &row) const
{
    const Refusal *refusal = row.entry.refusal();
    return refusal ? lineWarning(name, row.line, refusal->why.text()) : QString();
}

InputFile openInput(const QString &path, const std::function<bool()> &isCancelled)
{
    InputFile input{path, {}};
    std::shared_ptr<const Journal> &bytes = input.journal;
    const auto beginning = [&] { return bytes->read(0, 32); };
    const auto convert = [&](const std::function<void(const ByteSink &)> &produce) {
        bytes = converted([&](const ByteSink &write) {
            produce([&](const QByteArray &block) {
                if (isCancelled && isCancelled())
                    throw FileError(u"cancelled"_s);
                write(block);
            });
        });
    };
    try {
        std::unique_ptr<QFile> file = openFile(path);
        if (file->peek(2) == "\x1F\x8B") {
            convert([&](const ByteSink &write) {
                input.isCutShort = !unpackGzip(Stream(*file), write);
            });
        } else if (path == "-"_L1 || file->isSequential()) {
            convert([&](const ByteSink &write) {
                for (QByteArray block; !(block = file->read(BlockBytes)).isEmpty();)
                    write(block);
            });
        } else {
            bytes = std::make_shared<PlainFile>(std::move(file));
        }
        rejectKnownFormats(beginning());
        if (const auto encoding = wideEncodingOf(beginning()))
            convert([&](const ByteSink &write) { recodeToUtf8(*bytes, *encoding, write); });
        if (const std::unique_ptr<LogAdapter> adapter = adapterForLog(*bytes))
            convert([&](const ByteSink &write) { translateLog(*bytes, *adapter, write); });
        else if (contentOf(bytes) == Content::Posts)
            convert([&](const ByteSink &write) { translatePosts(bytes, write); });
    } catch (const FileError &error) {
        throw FileError(path + ": "_L1 + error.message());
    }
    return input;
}

InputFile openDemo()
{
    return {u"demo"_s, converted(writeDemo)};
}

} // namespace hud
