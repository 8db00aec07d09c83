#include "framesink.h"

#include "invocation.h"
#include "output.h"

#include <QBuffer>
#include <QDir>
#include <QImageWriter>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <filesystem>

using namespace Qt::StringLiterals;

namespace {

class PngFrames : public FrameSink
{
public:
    explicit PngFrames(const QString &path)
    {
        // ffmpeg's own notation for the number is taken too: %04d, or a %d that begins no word.
        static const QRegularExpression notation(uR"(%(?:0?(\d)d|d(?!\p{L}))(?=[^/]*$))"_s);
        const QRegularExpressionMatch number = notation.match(QDir::fromNativeSeparators(path));
        if (number.hasMatch()) {
            m_before = path.left(number.capturedStart());
            m_after = path.sliced(number.capturedEnd());
            m_digits = number.captured(1).toInt();
        } else {
            m_before =
                path.endsWith(m_after, Qt::CaseInsensitive) ? path.chopped(4) + u'-' : path + u'/';
        }
        hud::makeFolder(QFileInfo(pathOf(1)).path());
    }

    void write(const QImage &frame) override
    {
        hud::requireNoRecordingAt(pathOf(++m_count));
        writePng(frame, pathOf(m_count));
    }

    void finish() override
    {
        if (QFile::exists(pathOf(m_count + 1)))
            printWarning(
                u"%1 and those after it are from an earlier run"_s.arg(pathOf(m_count + 1)));
    }

private:
    QString pathOf(qint64 number) const
    {
        return m_before + QString::number(number).rightJustified(m_digits, u'0') + m_after;
    }

    QString m_before;
    QString m_after = u".png"_s;
    int m_digits = 6;
    qint64 m_count = 0;
};

class Video : public FrameSink
{
public:
    Video(const QString &path, QSize size, double framesPerSecond)
        : m_path(path)
        , m_unfinished(path + ".part"_L1)
    {
        const QString program = QStandardPaths::findExecutable(u"ffmpeg"_s);
        if (program.isEmpty())
            throw hud::FileError(u"a video takes ffmpeg, which is not on the PATH; a folder as the "
                                 "output gets PNG frames without it"_s);
        hud::requireNoRecordingAt(m_unfinished);
        // Without -xerror, ffmpeg reports success after it has failed to write the end.
        const QString input =
            u"-v error -xerror -y -f rawvideo -pix_fmt rgba -s %1x%2 -framerate %3 -i -"_s
                .arg(size.width())
                .arg(size.height())
                .arg(hud::numberText(framesPerSecond));
        // ffmpeg would convert as BT.601, and an editor guesses unless all three tags are there.
        const QString colors =
            u" -vf scale=out_color_matrix=bt709,setparams=colorspace=bt709:"
            "color_primaries=bt709:color_trc=bt709 -colorspace bt709 -color_primaries bt709 -color_trc bt709 "_s;
        const QString codec =
            path.endsWith(".mov"_L1, Qt::CaseInsensitive)
                ? u"-c:v prores_ks -profile:v 4444 -pix_fmt yuva444p10le -movflags +write_colr -f mov"_s
                : u"-c:v libvpx-vp9 -pix_fmt yuva420p -b:v 0 -crf 20 -cpu-used 4 -row-mt 1 -f webm"_s;
        m_ffmpeg.start(program, QString(input + colors + codec).split(u' ')
                                    << "file:"_L1 + m_unfinished);
        if (!m_ffmpeg.waitForStarted())
            fail();
    }

    ~Video() override
    {
        m_ffmpeg.kill();
        m_ffmpeg.waitForFinished();
        if (!m_unfinished.isEmpty())
            QFile::remove(m_unfinished);
    }

    Q_DISABLE_COPY_MOVE(Video)

    void write(const QImage &frame) override
    {
        const QImage pixels = frame.convertToFormat(QImage::Format_RGBA8888);
        m_ffmpeg.write(reinterpret_cast<const char *>(pixels.constBits()), pixels.sizeInBytes());
        while (m_ffmpeg.bytesToWrite() > 0 && m_ffmpeg.waitForBytesWritten(-1)) {
        }
        if (m_ffmpeg.state() != QProcess::Running || m_ffmpeg.bytesToWrite() > 0)
            fail();
    }

    void finish() override
    {
        m_ffmpeg.closeWriteChannel();
        m_ffmpeg.waitForFinished(-1);
        if (m_ffmpeg.exitStatus() != QProcess::NormalExit || m_ffmpeg.exitCode() != 0)
            fail();
        // In one step, which QFile cannot do, so that an earlier video is never just gone.
        const QFileInfo video(std::exchange(m_unfinished, {}));
        std::error_code error;
        std::filesystem::rename(video.filesystemFilePath(), QFileInfo(m_path).filesystemFilePath(),
                                error);
        if (error)
            throw hud::FileError(u"cannot write %1: %2; the video is kept as %3"_s.arg(
                m_path, QString::fromLocal8Bit(error.message().c_str()), video.filePath()));
    }

private:
    [[noreturn]] void fail()
    {
        m_ffmpeg.waitForFinished(1000);
        const QString said = QString::fromLocal8Bit(m_ffmpeg.readAllStandardError()).simplified();
        throw hud::FileError(u"cannot write %1: ffmpeg: %2"_s.arg(
            m_path, said.isEmpty() ? m_ffmpeg.errorString() : said));
    }

    QString m_path;
    QString m_unfinished;
    QProcess m_ffmpeg;
};

} // namespace

std::unique_ptr<FrameSink> FrameSink::open(const QString &path, QSize size, double framesPerSecond)
{
    if (isVideo(path))
        return std::make_unique<Video>(path, size, framesPerSecond);
    if (const QFileInfo file(path);
        !file.isDir() && !file.suffix().isEmpty() && !hud::sameName(file.suffix(), u"png"))
        Invocation::reject(u"output"_s, u"a folder, or a name in .png, .webm or .mov"_s, path);
    return std::make_unique<PngFrames>(path);
}

bool FrameSink::isVideo(const QString &path)
{
    return path.endsWith(".webm"_L1, Qt::CaseInsensitive)
           || path.endsWith(".mov"_L1, Qt::CaseInsensitive);
}

void writePng(const QImage &image, const QString &path)
{
    QBuffer png;
    if (QImageWriter writer(&png, "png"); !writer.write(image))
        throw hud::FileError(u"cannot write %1: %2"_s.arg(path, writer.errorString()));
    hud::replaceFile(path, png.data());
}
