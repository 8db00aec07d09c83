#include "commands.h"

#include "analysis/findings.h"
#include "app/language.h"
#include "app/profiles.h"
#include "desktop/terminal.h"
#include "framesink.h"
#include "overlaycamera.h"
#include "profiles/presets.h"

#include <QElapsedTimer>

using namespace Qt::StringLiterals;

namespace {

/// A line on standard error about once a second, and one at the end.
class Progress
{
public:
    explicit Progress(qint64 total)
        : m_total(total)
    {
        m_sinceLine.start();
    }

    void reach(qint64 done)
    {
        if (done < m_total && !m_sinceLine.hasExpired(1000))
            return;
        printWarning(u"frame %1 of %2 (%3 %)"_s.arg(done).arg(m_total).arg(100 * done / m_total));
        m_sinceLine.start();
    }

private:
    qint64 m_total;
    QElapsedTimer m_sinceLine;
};

hud::Moment endOf(const hud::InputFile &input)
{
    hud::Reader reader(input.journal);
    while (reader.step(hud::Reader::WithoutDeltas)) {
    }
    return reader.bookmark().at;
}

void renderClip(const Invocation &call, const hud::InputFile &input, OverlayCamera &camera)
{
    if (call.has(u"at"_s))
        throw CommandError(u"--at draws one picture; a clip takes --from and --to"_s);
    RowWarnings warnings(input);
    warnings.requireUsableLine();
    const double rate = call.number(u"fps"_s, 0.01, 240).value_or(30);
    const hud::Moment from = call.moment(u"from"_s).value_or(hud::Moment());
    const hud::Moment to = call.has(u"to"_s) ? *call.moment(u"to"_s) : endOf(input);
    if (to <= from)
        throw CommandError(
            u"the clip would end at %1 s, which is not after its start at %2 s"_s.arg(
                hud::numberText(hud::toSeconds(to)), hud::numberText(hud::toSeconds(from))));
    const auto count =
        std::max<qint64>(1, qint64(std::ceil(hud::toSeconds(to - from) * rate - 1e-6)));

    // Noted rather than obeyed at once, so that an unfinished video is cleared away.
    const auto isInterrupted = std::make_shared<bool>(false);
    desktop::onQuitSignals([isInterrupted] { *isInterrupted = true; });
    std::unique_ptr<FrameSink> sink;
    constexpr hud::Moment Step = std::chrono::milliseconds(10);
    hud::Reader reader(input.journal);
    Progress progress(count);
    for (qint64 frame = 0; frame < count; ++frame) {
        const hud::Moment at = from + hud::toMoment(double(frame) / rate);
        hud::EventQueue events;
        const auto detail = frame == 0 ? hud::Reader::WithoutDeltas : hud::Reader::WithDeltas;
        while (const std::optional<hud::Row> row = reader.stepUntil(at, detail)) {
            warnings.see(*row, reader.state());
            QList<hud::Event> ofRow;
            hud::appendEvents(ofRow, row->entry, row->deltas);
            events.append(ofRow);
            // A change between two frames starts to move when it happens, whatever the rate.
            const hud::Moment next = reader.nextAt().value_or(hud::LatestMoment);
            if (frame > 0 && row->entry.at / Step != next / Step)
                camera.follow(reader.state(), row->entry.at, events.take());
        }
        camera.follow(reader.state(), at, events.take());
        if (*isInterrupted)
            throw hud::FileError(u"interrupted at frame %1 of %2"_s.arg(frame + 1).arg(count));
        const QImage image = camera.shoot();
        if (!sink)
            sink = FrameSink::open(call.output(), image.size(), rate);
        sink->write(image);
        progress.reach(frame + 1);
    }
    input.requireWhole();
    sink->finish();
    if (!camera.hasSeenCharacter())
        printWarning(u"the clip is empty: there is no character from %1 to %2"_s.arg(
            hud::clockText(from), hud::clockText(to)));
}

} // namespace

bool wantsClip(const Invocation &call)
{
    return call.has(u"from"_s) || call.has(u"to"_s) || call.has(u"fps"_s)
           || FrameSink::isVideo(call.text(u"output"_s));
}

int renderOverlay(const Invocation &call)
{
    const QString path = call.output();
    Preferences preferences;
    Language language;
    Profiles profiles(preferences);
    chooseProfile(profiles, call);
    hud::Library library = profiles.library();
    library.animates = wantsClip(call) && library.animates;
    for (hud::Profile &profile : library.profiles) {
        if (call.has(u"preset"_s))
            profile = hud::withPreset(profile, call.choice(u"preset"_s, hud::presetNames()));
        if (call.has(u"theme"_s))
            profile.layout(hud::Screen::Overlay).theme = call.choice(u"theme"_s, profiles.themes());
    }

    const QSize size = call.size({});
    const hud::InputFile input = call.input();
    // Only now, so that the errors above are in English.
    library.language = language.use(preferences.language());
    awaitPictures(library);
    OverlayCamera camera(library,
                         {.source = call.text(u"source"_s),
                          .actor = call.text(u"actor"_s),
                          .widgets = call.text(u"widgets"_s).split(u',', Qt::SkipEmptyParts)},
                         size);
    if (wantsClip(call)) {
        renderClip(call, input, camera);
    } else {
        const auto [state, at] = readUpTo(input, call.moment(u"at"_s));
        camera.follow(state, at, {});
        writePng(camera.shoot(), path);
    }
    for (const QString &miss : camera.misses())
        printWarning(miss);
    return Success;
}
