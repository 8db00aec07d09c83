#include "startup.h"

#include "desktop/terminal.h"
#include "games/catalog.h"
#include "hud/userfiles.h"

#include <QCoreApplication>

hud::Tokens storedTokens()
{
    return hud::Tokens(hud::configPath());
}

LinkStart startLink(IntakeThread &live, const RunOptions &options,
                    const std::function<void(Intake &)> &first)
{
    LinkStart start;
    start.recordingProblem = live.call([&](Intake &intake) {
        first(intake);
        QObject::connect(&intake.routes().control(), &hud::ControlRoute::quitRequested, &live,
                         desktop::quit);
        start.portProblem =
            intake.server().listen(options.address, options.port.value_or(hud::DefaultPort));
        start.port = intake.server().port();
        try {
            if (options.history.length > hud::Moment()) {
                intake.startHistory(options.history);
                start.history = intake.history()->log();
            }
        } catch (const hud::FileError &error) {
            start.historyProblem = Intake::tr("There is no history: %1").arg(error.message());
        }
        // A run that fails for its port leaves no empty recording to stand in the way of the next.
        if (!options.record.isEmpty() && start.portProblem.isEmpty())
            intake.startRecording(options.record);
        for (const QUrl &url : options.connect)
            intake.inputs().dial(url, true);
        for (const hud::Game &game : hud::Catalog::all()) {
            if (game.makeInput)
                intake.inputs().add(game.makeInput(options.inputPlaces.value(game.id)), game.id);
        }
        if (options.playsDemo)
            intake.playDemo();
    });
    return start;
}
