#include "generator.h"
#include "history/indexer.h"
#include "history/inputfile.h"
#include "history/playback.h"
#include "hud/view.h"
#include "intake.h"
#include "raidlog.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonDocument>
#include <QProcess>
#include <QRandomGenerator>

#include <cstdio>
#include <ctime>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace Qt::StringLiterals;

namespace {

constexpr int Seeks = 2000;
constexpr int WrongCall = 2;

template<typename Work>
double millisecondsOf(Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

void printPeakMemory()
{
#ifdef Q_OS_UNIX
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef Q_OS_DARWIN
    constexpr double BytesPerUnit = 1;
#else
    constexpr double BytesPerUnit = 1024;
#endif
    std::printf("  peak RSS       %.0f MB\n", double(usage.ru_maxrss) * BytesPerUnit / 1e6);
#endif
}

/// The least that any reader built on Qt has to do, as a yardstick that suits every machine.
void parseBare(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw hud::FileError(file.errorString());
    while (!file.atEnd()) {
        if (!QJsonDocument::fromJson(file.readLine()).isObject())
            throw hud::FileError(u"%1 is not plain JSON Lines"_s.arg(path));
    }
}

void measure(const QString &path)
{
    const hud::Profile profile;
    std::shared_ptr<hud::Timeline> timeline;
    std::optional<hud::Playback> playback;
    const auto draw = [&] {
        if (hud::buildView(playback->state(), profile, playback->now()).sources.isEmpty())
            throw hud::FileError(u"%1 shows nothing"_s.arg(path));
    };

    const double firstPicture = millisecondsOf([&] {
        timeline = std::make_shared<hud::Timeline>(hud::openInput(path).journal);
        playback.emplace(
            timeline, [] { return hud::Moment(); }, false);
        draw();
    });
    const double indexing = millisecondsOf([&] { hud::Indexer(timeline, profile).indexAll(); });
    const hud::Extent extent = timeline->extent();
    if (!extent.isComplete)
        throw hud::FileError(extent.error);
    const double parsing = millisecondsOf([&] { parseBare(path); });

    QRandomGenerator random(1);
    QList<double> seeks;
    for (int i = 0; i < Seeks; ++i) {
        const hud::Moment moment(
            random.bounded(qint64(extent.begin.count()), qint64(extent.end.count()) + 1));
        seeks << millisecondsOf([&] {
            playback->seek(moment);
            draw();
        });
    }
    std::sort(seeks.begin(), seeks.end());

    std::printf("%lld messages, %.0f MB\n", extent.endRow,
                double(timeline->journal()->size()) / 1e6);
    std::printf("  first picture  %.1f ms\n", firstPicture);
    std::printf("  indexing       %.2f s, %.1f times a bare parse of %.2f s\n", indexing / 1000,
                indexing / parsing, parsing / 1000);
    std::printf("  seek           p50 %.2f ms, p99 %.2f ms, max %.2f ms, of %d\n",
                seeks.at(Seeks / 2), seeks.at(Seeks * 99 / 100), seeks.last(), Seeks);
    printPeakMemory();
}

/// In processor time, the system's included, which a busy machine changes least.
void measureLog(const QString &path)
{
    const double megabytes = double(QFileInfo(path).size()) / 1e6;
    const auto printRate = [&](const char *what, const auto &work) {
        const std::clock_t start = std::clock();
        work();
        const double seconds = double(std::clock() - start) / CLOCKS_PER_SEC;
        std::printf("  %-14s %.2f s, %.0f MB/s\n", what, seconds, megabytes / seconds);
    };

    std::printf("combat log, %.0f MB\n", megabytes);
    std::shared_ptr<const hud::Journal> journal;
    printRate("reading", [&] { journal = hud::openInput(path).journal; });
    std::printf("  working file   %.0f MB\n", double(journal->size()) / 1e6);
    printPeakMemory();
    printRate("playing", [&] {
        hud::Reader reader(journal);
        while (const std::optional<hud::Row> row = reader.step(hud::Reader::WithoutDeltas)) {
            if (const hud::Refusal *refusal = row->entry.refusal())
                throw hud::FileError(hud::lineWarning(path, row->line, refusal->why.text()));
        }
    });
    printPeakMemory();
    printRate("indexing",
              [&] { hud::Indexer(std::make_shared<hud::Timeline>(journal), {}).indexAll(); });
    printPeakMemory();
}

/// Each size gets a process of its own, so that its peak memory is its own too.
bool generateAndMeasure(void (*generate)(const QString &, qint64), const QStringList &sizes,
                        const QString &option)
{
    return std::all_of(sizes.begin(), sizes.end(), [&](const QString &size) {
        const auto folder = hud::ScratchFolder::forWork();
        const QString path = folder->filePath(u"bench"_s);
        generate(path, size.toLongLong());
        return QProcess::execute(QCoreApplication::applicationFilePath(), {option, path}) == 0;
    });
}

int run(QStringList arguments)
{
    const auto isCount = [](const QString &text) { return text.toLongLong() > 0; };
    if (arguments == QStringList{u"--bare-server"_s})
        return runBareServer();
    if (arguments == QStringList{u"--intake"_s}) {
        measureIntake();
        return EXIT_SUCCESS;
    }
    // In a process of its own, since a child's peak memory starts from that of its parent.
    if (arguments.isEmpty()
        && QProcess::execute(QCoreApplication::applicationFilePath(), {u"--intake"_s}) != 0)
        return EXIT_FAILURE;
    if (arguments.size() == 2 && arguments.first() == "--measure-wow"_L1) {
        measureLog(arguments.last());
        return EXIT_SUCCESS;
    }
    if (arguments.size() == 3 && arguments.first() == "--write-wow"_L1
        && isCount(arguments.last())) {
        generateRaidLog(arguments.at(1), arguments.last().toLongLong());
        return EXIT_SUCCESS;
    }
    if (arguments.size() == 2 && arguments.first() == "--measure"_L1) {
        measure(arguments.last());
        return EXIT_SUCCESS;
    }
    if (arguments.size() == 3 && arguments.first() == "--write"_L1 && isCount(arguments.last())) {
        generateRecording(arguments.at(1), arguments.last().toLongLong());
        return EXIT_SUCCESS;
    }
    const bool wantsLogs = arguments.isEmpty() || arguments.first() == "--wow"_L1;
    const bool wantsRecordings = !arguments.removeOne(u"--wow"_s);
    if (!std::all_of(arguments.cbegin(), arguments.cend(), isCount)
        || (!wantsLogs && !wantsRecordings)) {
        std::fputs("Usage: hudscope_bench                         measures all three below\n"
                   "       hudscope_bench --intake                measures a flood of updates\n"
                   "       hudscope_bench MESSAGES...             measures generated recordings\n"
                   "       hudscope_bench --write FILE MESSAGES   keeps one\n"
                   "       hudscope_bench --measure FILE          measures one that exists\n"
                   "       hudscope_bench --wow [MEGABYTES...]    measures generated combat logs\n"
                   "       hudscope_bench --write-wow FILE MB     keeps one\n"
                   "       hudscope_bench --measure-wow FILE      measures one that exists\n",
                   stderr);
        return WrongCall;
    }
    const auto sizesOr = [&](const QStringList &usual) {
        return arguments.isEmpty() ? usual : arguments;
    };
    if (wantsRecordings
        && !generateAndMeasure(generateRecording, sizesOr({u"1000000"_s, u"10000000"_s}),
                               u"--measure"_s))
        return EXIT_FAILURE;
    if (wantsLogs
        && !generateAndMeasure(generateRaidLog, sizesOr({u"50"_s, u"500"_s}), u"--measure-wow"_s))
        return EXIT_FAILURE;
    return EXIT_SUCCESS;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    try {
        return run(QCoreApplication::arguments().sliced(1));
    } catch (const hud::FileError &error) {
        std::fprintf(stderr, "hudscope_bench: %s\n", error.what());
        return EXIT_FAILURE;
    }
}
