// The benchmark's rows that need no window. Prints its figures as JSON.

#include "analysis/indexer.h"
#include "analysis/playback.h"
#include "analysis/search.h"
#include "generator.h"
#include "hud/view.h"
#include "raidlog.h"
#include "recording/inputfile.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

#include <cstdio>
#include <ctime>

using namespace Qt::StringLiterals;

namespace {

constexpr int Openings = 5;
constexpr int Seeks = 2000;
constexpr int WrongCall = 2;

/// Of each of so many runs, in ascending order.
QList<double> millisecondsOf(int runs, const std::function<void()> &work)
{
    QList<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times << double(timer.nsecsElapsed()) / 1e6;
    }
    std::sort(times.begin(), times.end());
    return times;
}

/// Null where there is no /proc. getrusage() would start from the peak of the parent process.
QJsonValue peakMegabytes()
{
    QFile status(u"/proc/self/status"_s);
    if (!status.open(QIODevice::ReadOnly))
        return {};
    const QByteArrayList words = status.readAll().simplified().split(' ');
    return words.value(words.indexOf("VmHWM:") + 1).toDouble() * 1024 / 1e6;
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

QJsonObject measureRecording(const QString &path)
{
    const hud::Profile profile;
    std::shared_ptr<hud::Timeline> timeline;
    std::optional<hud::Playback> playback;
    const auto draw = [&] {
        if (hud::buildView(playback->state(), profile, playback->now()).sources.isEmpty())
            throw hud::FileError(u"%1 shows nothing"_s.arg(path));
    };

    const QList<double> openings = millisecondsOf(Openings, [&] {
        timeline = std::make_shared<hud::Timeline>(hud::openInput(path).journal);
        playback.emplace(
            timeline, [] { return hud::Moment(); }, false);
        draw();
    });
    const std::clock_t processorBefore = std::clock();
    const double indexing =
        millisecondsOf(1, [&] { hud::Indexer(timeline, profile).indexAll(); }).constFirst();
    const double processorSeconds = double(std::clock() - processorBefore) / CLOCKS_PER_SEC;
    const hud::Extent extent = timeline->extent();
    if (!extent.isComplete)
        throw hud::FileError(extent.error);
    const double parsing = millisecondsOf(1, [&] { parseBare(path); }).constFirst();

    qsizetype hits = 0;
    const double finding =
        millisecondsOf(1, [&] {
            hud::IndexSearch search(
                timeline, u"(meter('hp') < 0.2 or Mana < 0.2 * MaxMana) and has('Poisoned')"_s);
            while (search.searchSome()) {
            }
            hits = search.hits().size();
        }).constFirst();

    QRandomGenerator random(1);
    const QList<double> seeks = millisecondsOf(Seeks, [&] {
        playback->seek(hud::Moment(
            random.bounded(qint64(extent.begin.count()), qint64(extent.end.count()) + 1)));
        draw();
    });
    return {{u"messages"_s, extent.endRow},
            {u"firstPictureMs"_s, openings.at(Openings / 2)},
            {u"indexingSeconds"_s, indexing / 1000},
            {u"indexingProcessorSeconds"_s, processorSeconds},
            {u"bareSeconds"_s, parsing / 1000},
            {u"seekMedianMs"_s, seeks.at(Seeks / 2)},
            {u"seekP99Ms"_s, seeks.at(Seeks * 99 / 100)},
            {u"hits"_s, hits},
            {u"findingSeconds"_s, finding / 1000},
            {u"peakMegabytes"_s, peakMegabytes()}};
}

/// In megabytes a second.
QJsonObject measureLog(const QString &path)
{
    const auto rateOf = [&](const auto &work) {
        return double(QFileInfo(path).size()) / 1e3 / millisecondsOf(1, work).constFirst();
    };

    std::shared_ptr<const hud::Journal> journal;
    const double reading = rateOf([&] {
        journal = hud::openInput(path).journal;
        for (qint64 offset = 0, size = 0;
             (size = journal->read(offset, hud::BlockBytes).size()) > 0;)
            offset += size;
    });
    const double playing = rateOf([&] {
        hud::Reader reader(journal);
        while (const std::optional<hud::Row> row = reader.step(hud::Reader::WithoutDeltas)) {
            if (const hud::Refusal *refusal = row->entry.refusal())
                throw hud::FileError(hud::lineWarning(path, row->line, refusal->why.text()));
        }
    });
    const double indexing =
        rateOf([&] { hud::Indexer(std::make_shared<hud::Timeline>(journal), {}).indexAll(); });
    return {{u"reading"_s, reading},
            {u"playing"_s, playing},
            {u"indexing"_s, indexing},
            {u"peakMegabytes"_s, peakMegabytes()}};
}

int run(const QStringList &arguments)
{
    const bool isLog = arguments.value(0) == "wow"_L1;
    const qint64 size = arguments.value(2).toLongLong();
    if ((!isLog && arguments.value(0) != "recording"_L1)
        || arguments.size() != (size > 0 ? 3 : 2)) {
        std::fputs("Usage: hudscope_bench recording|wow FILE     measures it\n"
                   "       hudscope_bench recording FILE MESSAGES  writes one\n"
                   "       hudscope_bench wow FILE MEGABYTES       writes one\n",
                   stderr);
        return WrongCall;
    }
    const QString &path = arguments.at(1);
    if (size > 0) {
        (isLog ? generateRaidLog : generateRecording)(path, size);
        return EXIT_SUCCESS;
    }
    const QJsonObject figures = isLog ? measureLog(path) : measureRecording(path);
    std::fputs(QJsonDocument(figures).toJson().constData(), stdout);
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
