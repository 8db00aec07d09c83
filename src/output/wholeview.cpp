#include "wholeview.h"

namespace hud {
namespace {

View viewByProfiles(const Feed &feed, const Library &library)
{
    const State state = feed.state();
    View view = buildView(state, library.profile(library.chosen), feed.now());
    for (SourceView &source : view.sources) {
        if (const QString name = library.nameFor(source.id); name != library.chosen) {
            source = buildView(stateOnAir(state, source.id, true), library.profile(name), view.at)
                         .sources.value(0);
        }
    }
    return view;
}

} // namespace

View wholeView(const Studio &studio)
{
    View view = viewByProfiles(studio.live(), studio.library());
    if (studio.replay()) {
        for (SourceView &source : viewByProfiles(*studio.replay(), studio.library()).sources) {
            source.isReplay = true;
            view.sources.append(source);
        }
    }
    return view;
}

} // namespace hud
