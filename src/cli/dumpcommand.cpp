#include "commands.h"

#include "app/profiles.h"
#include "protocol/viewjson.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

std::pair<hud::State, hud::Moment> readUpTo(const hud::InputFile &input,
                                            std::optional<hud::Moment> at)
{
    hud::Reader reader(input.journal);
    RowWarnings warnings(input);
    while (const auto row =
               reader.stepUntil(at.value_or(hud::LatestMoment), hud::Reader::WithoutDeltas))
        warnings.see(*row, reader.state());
    input.requireWhole();
    warnings.requireUsableLine();
    return {reader.state(), at.value_or(reader.bookmark().at)};
}

int runDump(const Invocation &call)
{
    const std::optional<hud::Moment> wanted = call.moment(u"at"_s);
    // The user's own profile only on request, so that a script gets the same on every machine.
    hud::Library library;
    QString profileName;
    if (call.has(u"profile"_s)) {
        Preferences preferences;
        Profiles profiles(preferences);
        chooseProfile(profiles, call);
        library = profiles.library();
        profileName = profiles.active();
    }
    awaitPictures(library);
    const hud::Profile profile = library.profile(profileName);
    const auto [state, at] = readUpTo(call.input(), wanted);
    printOut(QJsonDocument(hud::viewToJson(hud::buildView(state, profile, at))).toJson());
    return Success;
}
