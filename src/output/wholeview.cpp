#include "wholeview.h"

namespace hud {
namespace {

View viewByProfiles(const StateStream &stream, const Library &library)
{
    const State state = stream.state();
    View view = buildView(state, library.profile(library.chosen), stream.now());
    for (SourceView &source : view.sources) {
        if (const QString name = library.nameFor(source.id); name != library.chosen) {
            source = buildView(stateOnAir(state, source.id, true), library.profile(name), view.at)
                         .sources.value(0);
        }
    }
    return view;
}

} // namespace

View wholeView(const Outputs &outputs)
{
    View view = viewByProfiles(outputs.live(), outputs.library());
    if (outputs.replay()) {
        for (SourceView &source : viewByProfiles(*outputs.replay(), outputs.library()).sources) {
            source.isReplay = true;
            view.sources.append(source);
        }
    }
    return view;
}

} // namespace hud
