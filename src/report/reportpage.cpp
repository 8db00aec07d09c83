#include "report.h"

#include "analysis/playback.h"
#include "analysis/timescale.h"
#include "hud/text.h"
#include "net/pages.h"
#include "profiles/library.h"
#include "protocol/sections.h"
#include "reportplots.h"
#include "scenestore.h"
#include "widgets/scenebuilder.h"

namespace hud {
namespace {

struct ReportWords
{
    Q_DECLARE_TR_FUNCTIONS(Report)
};

constexpr QSize HudSize(1100, 620);
constexpr QSize RecapSize(640, 460);
constexpr qsizetype MostPlottedCharacters = 12;
constexpr qsizetype MostRecaps = 300;
constexpr qsizetype MostItems = 2000;

class ReportPage
{
public:
    ReportPage(const ReportedRun &run, const ByteSink &write)
        : m_run(run)
        , m_write(write)
        , m_reel(run.timeline->extent(), run.landmarks.gaps)
        , m_scenes(write)
    {
        if (run.timeline->origin().isOnGameClock) {
            const State state =
                run.timeline->readerAfter(m_reel.moments().at(m_reel.moments().size() / 2)).state();
            if (const Source *keeper = state.timeKeeper())
                m_scale = {run.timeline, TimeScale::Game, keeper->id, {}};
        }
    }

    void write(const QString &title)
    {
        const QJsonArray frames = writeFrames();
        const QJsonArray sections{
            section(ReportWords::tr("Marks and notes"), markItems()),
            section(ReportWords::tr("Deaths"), deathItems()),
            section(ReportWords::tr("Matches and fights"), chapterItems()),
            section(ReportWords::tr("Findings"), findingItems(), m_run.landmarks.unlistedFindings)};
        const QJsonObject icons = m_scenes.finish();
        const auto plotsOfCharacter = [&](const std::pair<ActorKey, QString> &it) {
            return QJsonObject{{u"name"_s, it.second},
                               {u"plots"_s, plotsOf(*m_run.timeline, m_reel, it.first)}};
        };
        m_write(packedElement(u"plots"_s,
                              {{u"characters"_s, writeList(m_characters, plotsOfCharacter)}}));
        const QJsonObject texts{{u"play"_s, ReportWords::tr("Play")},
                                {u"pause"_s, ReportWords::tr("Pause")},
                                {u"time"_s, ReportWords::tr("Time")},
                                {u"plots"_s, ReportWords::tr("Plots")},
                                {u"character"_s, ReportWords::tr("Character")}};
        m_write(R"(<script type="application/json" id="report">)"
                + embedded(
                    QJsonObject{{u"title"_s, title},
                                {u"texts"_s, texts},
                                {u"frames"_s, frames},
                                {u"firstFrame"_s, m_firstFrame.value_or(0)},
                                {u"scenesPerPack"_s, SceneStore::ScenesPerPack},
                                {u"hudSize"_s, QJsonArray{HudSize.width(), HudSize.height()}},
                                {u"recapSize"_s, QJsonArray{RecapSize.width(), RecapSize.height()}},
                                {u"icons"_s, icons},
                                {u"sections"_s, sections}})
                + "</script>\n");
    }

private:
    /// Their scenes have the first numbers.
    QJsonArray writeFrames()
    {
        QJsonArray frames;
        Playback playback(
            m_run.timeline, [] { return Moment(); }, false);
        SceneMemory memory;
        for (const Moment at : m_reel.moments()) {
            playback.seek(at);
            const ViewFrame frame{buildView(playback.state(), m_profile, at), m_profile};
            memory.note(frame.view);
            noteCharacters(frame.view);
            if (frame.view.focus && !m_firstFrame)
                m_firstFrame = frames.size();
            m_scenes.add(buildScene(
                frame, memory,
                {.screen = Screen::Monitor, .size = HudSize, .isReplay = true, .isPicture = true}));
            frames.append(QJsonObject{{u"at"_s, toSeconds(at)}, {u"text"_s, m_scale.textAt(at)}});
        }
        return frames;
    }

    void noteCharacters(const View &view)
    {
        for (const SourceView &source : view.sources) {
            for (const ActorView &actor : source.actors) {
                const ActorKey key{source.id, actor.id};
                const auto known =
                    std::ranges::find(m_characters, key, &std::pair<ActorKey, QString>::first);
                if (known != m_characters.end())
                    known->second = oneLine(actor.name);
                else if (key == view.focus && m_characters.size() < 2 * MostPlottedCharacters)
                    m_characters.insert(m_focuses++, {key, oneLine(actor.name)});
                else if (!actor.npc && m_characters.size() < MostPlottedCharacters)
                    m_characters.append({key, oneLine(actor.name)});
            }
        }
    }

    QJsonObject item(Moment at, const QString &title, const QString &detail, const QString &tone,
                     const ActorKey &subject = {}) const
    {
        constexpr qsizetype Longest = 500;
        const auto plotted =
            std::ranges::find(m_characters, subject, &std::pair<ActorKey, QString>::first);
        return {
            {u"character"_s, plotted == m_characters.end() ? -1 : plotted - m_characters.begin()},
            {u"frame"_s, m_reel.frameOf(at)},
            {u"time"_s, m_scale.textAt(at, false)},
            {u"title"_s, oneLine(title.left(Longest))},
            {u"detail"_s, detail},
            {u"tone"_s, tone}};
    }

    QList<QJsonObject> chapterItems() const
    {
        QList<QJsonObject> items;
        for (const Chapter &it : m_run.landmarks.chapters) {
            if (it.kind != Chapter::Death)
                items.append(item(it.place.at, it.heading(), it.caption(), u"text"_s));
        }
        return items;
    }

    QList<QJsonObject> findingItems() const
    {
        QList<QJsonObject> items;
        for (const Finding &it : m_run.landmarks.findings) {
            const CheckInfo &info = infoOf(it.check);
            items.append(item(it.place.at, it.text(),
                              ReportWords::tr("%1, line %2").arg(info.id).arg(it.place.line),
                              info.severity == Severity::Error ? u"negative"_s : u"warning"_s,
                              it.subject));
        }
        return items;
    }

    QList<QJsonObject> markItems() const
    {
        QList<QJsonObject> items;
        for (const MarkAt &it : m_run.landmarks.marks)
            items.append(item(it.place.at, it.text, {}, u"accent"_s));
        return items;
    }

    QList<QJsonObject> deathItems()
    {
        QList<QJsonObject> items;
        for (const Chapter &it : m_run.landmarks.chapters) {
            if (it.kind != Chapter::Death)
                continue;
            items.append(item(it.place.at, it.heading(), it.caption(), u"negative"_s, it.subject));
            if (items.size() > MostRecaps)
                continue;
            const State state = m_run.timeline->readerAfter(it.lastRow).state();
            const ViewFrame frame{
                buildView(state, m_profile, it.until, it.subject), m_profile, {}, true};
            items.last()["recap"_L1] = m_scenes.add(buildScene(
                frame, {},
                {.screen = Screen::Monitor, .size = RecapSize, .showsFocusAlone = true}));
        }
        return items;
    }

    static QJsonObject section(const QString &title, const QList<QJsonObject> &items,
                               qint64 unlisted = 0)
    {
        const qint64 rest = unlisted + std::max<qint64>(0, items.size() - MostItems);
        return {{u"title"_s, u"%1 (%2)"_s.arg(title).arg(items.size() + unlisted)},
                {u"items"_s, writeList(items.mid(0, MostItems), std::identity())},
                {u"rest"_s,
                 rest > 0 ? ReportWords::tr("%1 more are not listed.").arg(rest) : QString()}};
    }

    const ReportedRun &m_run;
    const ByteSink &m_write;
    Profile m_profile = builtInProfile();
    TimeScale m_scale;
    Reel m_reel;
    SceneStore m_scenes;
    QList<std::pair<ActorKey, QString>> m_characters; ///< With their names, the focuses first.
    qsizetype m_focuses = 0;
    std::optional<qsizetype> m_firstFrame; ///< With a character.
};

} // namespace

void writeReportPage(const std::shared_ptr<const Journal> &journal, const ReportOptions &options,
                     const ByteSink &out)
{
    constexpr QByteArrayView Place("{{data}}");
    const ReportedRun run(journal, options, true);
    const PageLook look{builtInProfile().colorsOn(Screen::Monitor), false, QLocale().bcp47Name()};
    const QByteArray page = reportPage(lookMessage(look, {}));
    const qsizetype place = page.indexOf(Place);
    out(page.first(place));
    ReportPage(run, out).write(options.range.anonymizes || options.title.isEmpty()
                                   ? ReportWords::tr("A recording")
                                   : options.title);
    out(page.sliced(place + Place.size()));
}

} // namespace hud
