#include "controlroute.h"

#include "hud/text.h"
#include "output/output.h"
#include "protocol/json.h"
#include "widgets/scenebuilder.h"

#include <QJsonArray>
#include <QMetaMethod>

namespace hud {

const QStringList &overlayActions()
{
    static const QStringList actions{u"toggle-lock"_s, u"lock"_s, u"unlock"_s, u"toggle"_s,
                                     u"capture"_s,     u"game"_s, u"hide"_s};
    return actions;
}

const QStringList &widgetActions()
{
    static const QStringList actions{u"show"_s, u"hide"_s, u"toggle"_s};
    return actions;
}

HttpResponse switchTimer(LiveState &liveState, const Library &library, const QString &name,
                         const QString &source, const QString &profile)
{
    const auto viewIn = [&](const Profile &it) {
        return buildView(liveState.state(), it, liveState.now());
    };
    const QString id = source.isEmpty() ? viewIn({}).focus.value_or(ActorKey()).source : source;
    const QString named = library.find(profile);
    const View view = viewIn(library.profile(named.isEmpty() ? library.nameFor(id) : named));
    const SourceView *game = findById(view.sources, id);
    if (!game || game->stale)
        return HttpResponse::error(409, u"a timer runs on a game's clock, and no game is live"_s);
    QStringList all;
    for (const TimerView &timer : game->ownTimers) {
        if (!timer.isStartedByHand)
            continue;
        all.append(timer.name);
        if (timer.id != name && !sameName(timer.name, name))
            continue;
        const bool starts = !timer.countdown.isPending();
        liveState.act(
            StartedTimer{id, timer.id, starts ? std::optional(game->time) : std::nullopt});
        return HttpResponse::json(200, {{u"timer"_s, timer.id}, {u"running"_s, starts}});
    }
    return HttpResponse::error(404, u"this game has no such timer to start; it has: %1"_s.arg(
                                        all.isEmpty() ? u"none"_s : all.join(", "_L1)));
}

ControlRoute::ControlRoute(LiveState &liveState, Outputs &outputs, QObject *parent)
    : QObject(parent)
    , m_liveState(liveState)
    , m_outputs(outputs)
{
}

HttpResponse ControlRoute::controlProgram(const HttpRequest &request, const QString &action)
{
    if (action != "show"_L1 && action != "quit"_L1)
        return HttpResponse::error(400, u"program: expected show or quit"_s);
    // A game on another machine has the push token too, and a page may be served from this one.
    if (!request.peer.isLoopback() || request.headers.contains("origin"))
        return HttpResponse::error(403, u"only a program on this machine may ask for that"_s);
    if (action == "quit"_L1)
        Q_EMIT quitRequested();
    else if (isSignalConnected(QMetaMethod::fromSignal(&ControlRoute::windowRequested)))
        Q_EMIT windowRequested();
    else
        return HttpResponse::error(409, u"this Hudscope has no window"_s);
    return HttpResponse::json(200, {{u"program"_s, action}});
}

HttpResponse ControlRoute::respond(const HttpRequest &request)
{
    const QJsonObject body = jsonObject(asUtf8(request.body));
    if (const QJsonValue timer = body["timer"_L1]; timer.isString() && body.size() == 1)
        return switchTimer(m_liveState, m_outputs.library(), timer.toString());
    if (const QJsonValue action = body["program"_L1]; action.isString() && body.size() == 1)
        return controlProgram(request, action.toString());
    QStringList asked = body.contains("overlay"_L1) ? QStringList() : widgetActions();
    asked.removeIf([&](const QString &key) { return !body[key].isString(); });
    if (asked.size() > 1)
        return HttpResponse::error(400, u"expected only one of %1"_s.arg(asked.join(", "_L1)));
    if (!asked.isEmpty())
        return switchWidgets(asked.first(), body[asked.first()].toString());
    const QString action = body["overlay"_L1].toString();
    if (!overlayActions().contains(action))
        return HttpResponse::error(
            400,
            u"overlay: expected one of %1; or a widget's id as %2; or a timer's name as timer"_s
                .arg(overlayActions().join(", "_L1), widgetActions().join(", "_L1)));
    if (!isSignalConnected(QMetaMethod::fromSignal(&ControlRoute::overlayRequested)))
        return HttpResponse::error(409, u"this Hudscope has no window"_s);
    Q_EMIT overlayRequested(action);
    return HttpResponse::json(200, {{u"overlay"_s, action}});
}

HttpResponse ControlRoute::switchWidgets(const QString &action, const QString &name)
{
    const QList<Widget> widgets = layoutFor(Output(m_outputs, {}).frame(), {}).widgets;
    const bool isId = findById(widgets, name) != nullptr;
    QStringList all;
    QStringList named;
    bool isAnyOn = false;
    for (const Widget &widget : widgets) {
        all.append(widget.id);
        if (isId ? widget.id == name : widget.parent.isEmpty() && namesWidget(name, widget)) {
            named.append(widget.id);
            isAnyOn = isAnyOn || widget.isEnabled;
        }
    }
    if (named.isEmpty()) {
        return HttpResponse::error(
            404, u"the layout on air has no such widget; it has: %1"_s.arg(all.join(", "_L1)));
    }
    const bool isOn = action == "toggle"_L1 ? !isAnyOn : action == "show"_L1;
    Switches switches = m_outputs.switches();
    for (const QString &id : std::as_const(named))
        switches.insert(id, isOn);
    m_outputs.setSwitches(switches);
    return HttpResponse::json(200,
                              {{u"widgets"_s, QJsonArray::fromStringList(named)}, {u"on"_s, isOn}});
}

} // namespace hud
