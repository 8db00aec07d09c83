#include "inputfile.h"

#include "conversions.h"
#include "feeds/capture.h"
#include "filekinds.h"
#include "hud/text.h"
#include "plainfile.h"
#include "translatedlog.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace hud {
namespace {

constexpr QByteArrayView GzipSignature("\x1F\x8B");
constexpr QByteArrayView RecordingSignature(R"({"type":"recording")");

struct InputWords
{
    Q_DECLARE_TR_FUNCTIONS(Files)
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

std::shared_ptr<const Journal> converted(const ByteProducer &produce)
{
    WorkingFile file;
    produce([&](const QByteArray &bytes) { file.append(bytes); });
    return file.journal();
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

void copyAll(QFile &file, const ByteSink &write)
{
    for (QByteArray block; !(block = file.read(BlockBytes)).isEmpty();)
        write(block);
}

/// A file's beginning, in memory.
class FileSample : public ByteSource
{
public:
    explicit FileSample(QByteArray bytes)
        : m_bytes(std::move(bytes))
    {
    }

    QByteArray read(qint64 offset, qint64 size) const override { return m_bytes.mid(offset, size); }
    qint64 size() const override { return m_bytes.size(); }

private:
    QByteArray m_bytes;
};

bool holdsRecording(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) || file.size() == 0)
        return false;
    // By its name where its content cannot tell, as in an xz archive.
    if (QFileInfo(path).fileName().contains(".jsonl"_L1, Qt::CaseInsensitive))
        return true;
    QByteArray text = file.read(BlockBytes);
    if (text.startsWith(GzipSignature)) {
        const FileSample packed(std::exchange(text, {}).left(BlockBytes / 16));
        unpackGzip(packed, [&](const QByteArray &block) { text += block; });
    }
    text = asUtf8(text);
    const auto sample = std::make_shared<FileSample>(text);
    // The lines of a video may look like anything by chance.
    return text.startsWith(RecordingSignature) || adapterForLog(*sample)
           || (!text.left(1024).contains('\0') && failureOf([&] { contentOf(sample); }).isEmpty());
}

} // namespace

QString lineWarning(const QString &file, qint64 line, const QString &message)
{
    return u"%1:%2: %3"_s.arg(file, QString::number(line), message);
}

QString InputFile::warning() const
{
    if (!silentFeed.isEmpty() && !isCutShort)
        return InputWords::tr("%1: the feed %2 found nothing to show in it").arg(name, silentFeed);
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

void InputFile::requireWhole() const
{
    if (const QString failure = journal->failure(); !failure.isEmpty())
        throw FileError(name + ": "_L1 + failure);
}

InputFile openInput(const QString &path, const std::function<bool()> &isCancelled, const Feed *feed)
{
    InputFile input{.name = path, .size = QFileInfo(path).size()};
    std::shared_ptr<const Journal> &bytes = input.journal;
    const auto beginning = [&] { return bytes->read(0, 32); };
    const auto convert = [&](const ByteProducer &produce) {
        const std::shared_ptr<const Journal> original = bytes;
        bytes = converted([&](const ByteSink &write) {
            produce([&](const QByteArray &block) {
                if (isCancelled && isCancelled())
                    throw FileError(u"cancelled"_s);
                write(block);
            });
        });
        if (original && original->hasChanged())
            throw FileError(changedText());
    };
    try {
        const QStringList parts = historyFilesIn(path);
        std::unique_ptr<QFile> file = parts.isEmpty() ? openFile(path) : nullptr;
        if (!file) {
            convert([&](const ByteSink &write) {
                for (const QString &part : parts)
                    copyAll(*openFile(part), write);
            });
        } else if (file->peek(2) == GzipSignature) {
            convert([&](const ByteSink &write) {
                input.isCutShort = !unpackGzip(Stream(*file), write);
            });
        } else if (path == "-"_L1 || file->isSequential()) {
            convert([&](const ByteSink &write) { copyAll(*file, write); });
        } else {
            bytes = std::make_shared<PlainFile>(std::move(file));
        }
        rejectKnownFormats(beginning());
        if (const auto encoding = wideEncodingOf(beginning()))
            convert([&](const ByteSink &write) { recodeToUtf8(*bytes, *encoding, write); });
        if (feed && !beginning().startsWith(RecordingSignature)) {
            convert([&](const ByteSink &write) {
                input.silentFeed = translateCapture(*feed, bytes, write) ? QString() : feed->id;
            });
            return input;
        }
        if (std::unique_ptr<LogAdapter> adapter = adapterForLog(*bytes)) {
            const auto log = std::make_shared<TranslatedLog>(bytes, std::move(adapter));
            bytes = log;
            input.isGameLog = true;
            input.opening.timeOfDay = log->beganAt();
            return input;
        }
        if (contentOf(bytes) == Content::Posts)
            convert([&](const ByteSink &write) { translatePosts(bytes, write); });
        if (const std::optional<Piece> first = JsonSplitter(bytes, {}).next())
            input.opening = readOpening(first->bytes);
    } catch (const FileError &error) {
        throw FileError(path + ": "_L1 + error.message());
    }
    return input;
}

InputFile openDemo()
{
    return {u"demo"_s, converted(writeDemo)};
}

void requireNoRecordingAt(const QString &path)
{
    if (holdsRecording(path))
        requireFreeName(path);
}

} // namespace hud
