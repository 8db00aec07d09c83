#pragma once

#include "feeds/wantedfeed.h"
#include "intakethread.h"

/// What the window and `serve` are told on the command line.
struct RunOptions
{
    QString file;
    bool playsDemo = false;
    QHostAddress address = QHostAddress::LocalHost;
    std::optional<quint16> port;
    bool requiresToken = false;
    QList<QUrl> connect;
    QHash<QString, QString> inputPlaces; ///< By game; see `Game::makeInput`.
    QList<WantedFeed> feeds;
    QString record;
    QStringList scripts;
    hud::HistoryLimits history;
};

hud::Tokens storedTokens();

/// How starting the intake went.
struct LinkStart
{
    quint16 port = 0; ///< 0 if it could not be opened.
    QString portProblem;
    QString recordingProblem;
    QString historyProblem;
    std::shared_ptr<const hud::SegmentedLog> history;
};

/// Opens the port, the history and the recording in one step, so that no message falls between
/// them. `first` runs in the same step.
LinkStart startLink(IntakeThread &live, const RunOptions &options,
                    const std::function<void(Intake &)> &first);
