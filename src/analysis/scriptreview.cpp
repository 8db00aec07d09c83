#include "scriptreview.h"

namespace hud {
namespace {

/// More than this is handed on without waiting to be sorted among the other scripts' output.
constexpr qsizetype MostSortedOutputs = 20000;

} // namespace

ScriptReview::ScriptReview(const QList<ScriptFile> &files,
                           const std::shared_ptr<const Journal> &journal, const Profile &profile,
                           Sink sink, std::function<bool()> isCancelled)
    : m_sink(std::move(sink))
    , m_isCancelled(std::move(isCancelled))
{
    for (const ScriptFile &file : files) {
        const ScriptStart start =
            scriptStartAt(journal, journal->origin(), Reader(journal).nextAt().value_or(Moment()));
        m_threads.push_back(std::make_unique<ScriptThread>(file));
        m_threads.back()->start({profile},
                                [file, start](Script &script) { script.load(file.code, start); });
    }
}

void ScriptReview::readTo(qint64 endRow)
{
    // In slices, within which the scripts' output can be put in order.
    constexpr qint64 RowsPerSlice = 1000;
    while (m_endRow < endRow && !m_threads.empty()) {
        m_endRow = std::min(endRow, m_endRow + RowsPerSlice);
        await([end = m_endRow](Script &script) { script.readTo(end); });
    }
}

void ScriptReview::finish()
{
    await(&Script::finish);
}

void ScriptReview::await(const ScriptThread::Job &job)
{
    QList<ScriptOutput> outputs;
    const auto handOn = [&] {
        std::stable_sort(outputs.begin(), outputs.end(), [](const auto &a, const auto &b) {
            return std::tie(a.place.row, a.place.at) < std::tie(b.place.row, b.place.at);
        });
        for (const ScriptOutput &output : std::exchange(outputs, {}))
            m_sink(output);
    };
    for (const auto &thread : m_threads)
        thread->post(job);
    for (const auto &thread : m_threads) {
        while (thread->isBusy() && !(m_isCancelled && m_isCancelled())) {
            thread->wait();
            outputs += thread->take();
            if (outputs.size() > MostSortedOutputs)
                handOn();
        }
    }
    handOn();
}

ScriptStart scriptStartAt(const std::shared_ptr<const Journal> &journal, const Keyframe &from,
                          Moment now)
{
    const auto nextRow = [reader = Reader(journal, from)]() mutable -> std::optional<ScriptRow> {
        try {
            if (std::optional<Row> row = reader.step(Reader::WithoutDeltas))
                return ScriptRow{std::move(row->entry), row->index, row->line};
        } catch (const FileError &) {
            // Whoever reads the journal beside the script meets the same error, and reports it.
        }
        return {};
    };
    return {from.state, {now, from.bookmark.row - 1, 0}, nextRow};
}

std::optional<Finding> findingOf(const ScriptAction &action, Place place)
{
    const auto *failure = action.failure();
    if (!failure)
        return {};
    place.at -= failure->age;
    return Finding{failure->isExpectation ? Check::ExpectationFailed : Check::ScriptError, place,
                   action.owner, action.failureText()};
}

std::optional<Finding> findingOf(const ScriptOutput &output)
{
    const Place place{output.place.at, std::max<qint64>(0, output.place.row),
                      std::max<qint64>(1, output.place.line)};
    return output.action() ? findingOf(*output.action(), place) : std::nullopt;
}

} // namespace hud
