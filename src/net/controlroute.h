#pragma once

#include "http.h"
#include "livestate.h"
#include "output/outputs.h"

namespace hud {

/// What `POST /control` can ask of the overlay window.
const QStringList &overlayActions();
/// What it can ask of the overlay's widgets.
const QStringList &widgetActions();

/// Starts one of the user's timers, or stops it if it runs. `name` is its id or its name. The game
/// and the profile are those of the monitor, unless they are given.
HttpResponse switchTimer(LiveState &liveState, const Library &library, const QString &name,
                         const QString &source = {}, const QString &profile = {});

/// Answers `POST /control`.
class ControlRoute : public QObject
{
    Q_OBJECT

public:
    ControlRoute(LiveState &liveState, Outputs &outputs, QObject *parent);

    HttpResponse respond(const HttpRequest &request);

Q_SIGNALS:
    /// While nothing is connected to this, such requests are told that there is no window.
    void overlayRequested(const QString &action);
    void windowRequested();
    void quitRequested();

private:
    HttpResponse controlProgram(const HttpRequest &request, const QString &action);
    /// Switches the widgets that `name` stands for in the layout on air, and answers with which
    /// those are.
    HttpResponse switchWidgets(const QString &action, const QString &name);

    LiveState &m_liveState;
    Outputs &m_outputs;
};

} // namespace hud
