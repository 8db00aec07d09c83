#include "useractions.h"

#include "feeds/feedfiles.h"
#include "hud/namedvalues.h"
#include "hud/privacy.h"
#include "hud/text.h"
#include "net/controlroute.h"
#include "profiletransfer.h"
#include "session.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

UserActions::UserActions(Session &session)
    : QObject(&session)
    , m_session(session)
    , m_live(session.live())
    , m_notices(*session.notices())
    , m_controls(*session.controls())
    , m_monitor(*session.monitor())
{
}

void UserActions::openOrImport(const QUrl &file)
{
    if (isImportable(file.toLocalFile()))
        m_session.manager()->importFile(file);
    else if (file.toLocalFile().endsWith(".lua"_L1, Qt::CaseInsensitive))
        addFeed(file.toLocalFile());
    else
        m_session.recordings()->openUrl(file);
}

void UserActions::addFeed(const QString &path)
{
    m_notices.showProblem(u"added feed"_s, hud::failureOf([&] {
                              const QString id = hud::installFeed(path).id;
                              m_session.feeds().reload();
                              m_session.setup()->choose(id);
                              Q_EMIT feedAdded();
                          }));
}

void UserActions::playDemo()
{
    if (!m_controls.isLive())
        m_session.recordings()->close();
    m_live.post([](Intake &intake) { intake.playDemo(); });
}

void UserActions::forget(const QString &sourceId)
{
    const hud::State state = m_live.state();
    const hud::Source *source = hud::findById(state.sources, sourceId);
    if (!source)
        return;
    const std::function<void()> pinAgain = m_session.overlayOutput()->noteForgotten(sourceId);
    m_live.post([sourceId](Intake &intake) { intake.forget(sourceId); });

    const QString text =
        tr("%1 is forgotten.")
            .arg(hud::oneLine(source->name.isEmpty() ? sourceId : source->name).left(80));
    const Notices::Action undo{tr("Undo"), [this, pinAgain] {
                                   m_live.post([](Intake &intake) { intake.bringBack(); });
                                   pinAgain();
                               }};
    // A game that is still sending shows the loss only later, so that offer waits.
    if (source->isStale(m_live.now()) || sourceId == hud::DemoFight::Source)
        m_notices.showNews(u"forgotten"_s, text, {undo});
    else
        m_notices.showWork(u"forgotten"_s, text, {undo});
}

void UserActions::mark(const QString &text)
{
    const QString words = text.isEmpty() ? tr("Marked") : text;
    if (m_controls.isLive())
        m_notices.showNews(u"mark"_s, tr("Marked %1").arg(hud::clockText(putMark(words), false)));
    else if (m_session.inspector()->contents()->addNote(words))
        m_notices.showNews(
            u"mark"_s,
            tr("Marked %1").arg(m_controls.scale().textAt(m_controls.playback().now(), false)));
}

void UserActions::copy(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    m_notices.showNews(u"copy"_s, tr("Copied"));
}

void UserActions::tryAlert(int index)
{
    const hud::Profile profile = m_session.profiles()->activeProfile();
    if (index < 0 || index >= profile.alerts.size())
        return;
    const hud::AlertRule rule = profile.alertsInForce().at(index);
    // It may go on air, and neither waits for the delay nor shows anything from within it.
    const hud::Library &library = m_session.profiles()->library();
    const hud::Profile onAir = hud::onAirProfile(hud::withHidingOf(
        profile, library.profile(library.nameFor(m_session.overlayOutput()->source()))));
    const hud::View view = onAir.overlay.delay > hud::Moment()
                               ? hud::View()
                               : hud::buildView(m_live.state(), onAir, m_live.now());
    const hud::ActorKey focus = view.focus.value_or(hud::ActorKey());
    const QString filled =
        hud::filledIn(rule.text, view.actor(focus), hud::findById(view.sources, focus.source));
    const QString unfilled = rule.text.isEmpty() ? AlertEditor::titleOf(rule) : rule.text;
    const hud::Alert alert{
        rule.id + "\ntrial"_L1, 0, filled.isEmpty() ? unfilled : filled, rule.does, focus, true};

    m_notices.showNews(
        u"tried"_s, rule == profile.alerts.at(index)
                        ? tr("Tried: %1").arg(hud::oneLine(alert.text))
                        : tr("Tried without its outside actions, which are off in this profile."));
    m_session.voice()->forgetFailures();
    m_session.alertNotifier()->forgetFailures();
    m_monitor.tryAlert(alert, rule.shownFor);
    m_session.alertRunner().tryAlert(alert, view);
    m_live.post([=](Intake &intake) { Q_EMIT intake.outputs().alertTried(alert, rule.shownFor); });
}

void UserActions::switchTimer(const QString &id)
{
    const auto tell = m_live.replyTo(this, [this](bool isDone) {
        if (!isDone)
            m_notices.showRefusal(u"timer"_s,
                                  tr("A timer can be started only while its game is live."));
    });
    m_live.post([=, isReplay = m_monitor.isReplay(),
                 source = m_monitor.focusedSource()](Intake &it) {
        tell(!isReplay
             && hud::switchTimer(it.liveState(), it.outputs().library(), id, source).status == 200);
    });
}

void UserActions::switchTimerNumber(int number)
{
    const QString source = m_monitor.focusedSource();
    int passed = 0;
    for (const hud::OwnTimer &timer : m_monitor.profile().timers) {
        if (!timer.isByClock && (timer.source.isEmpty() || timer.source == source)
            && ++passed == number)
            return switchTimer(timer.id);
    }
    m_notices.showRefusal(
        u"timer"_s, tr("No timer is on the key %1. Add one under Settings › Timers.").arg(number));
}

void UserActions::hideValue(const QString &attribute)
{
    m_session.declarations()->setHidden(u"value"_s, attribute, true);
    m_notices.showNews(u"hidden value"_s,
                       tr("%1 is hidden. Settings › Names and colours brings it back.")
                           .arg(hud::oneLine(attribute).left(80)),
                       {{tr("Undo"), [this, attribute] {
                             m_session.declarations()->setHidden(u"value"_s, attribute, false);
                         }}});
}

hud::Moment UserActions::putMark(const QString &text)
{
    const bool isRewound = m_session.isInspecting() && !m_controls.isFollowing();
    const hud::Moment moment = isRewound ? m_controls.playback().now() : m_live.now();
    m_live.post([=](Intake &intake) {
        intake.liveState().mark(text, isRewound ? std::optional(moment) : std::nullopt);
    });
    return moment;
}

void UserActions::act(const hud::LocalAction &action)
{
    const auto *mark = std::get_if<hud::Mark>(&action);
    if (m_controls.isLive() && mark) {
        putMark(mark->text);
    } else if (m_controls.isLive()) {
        m_live.post([action](Intake &intake) { intake.liveState().act(action); });
        m_controls.playback().follow(); // It happens in the present, so that is where it shows.
    } else if (mark) {
        if (!m_session.inspector()->contents()->addNote(mark->text))
            m_session.inspector()->commands()->print(tr("The mark was not kept."), u"error"_s);
    } else {
        m_controls.playback().tryOut(action);
    }
}
