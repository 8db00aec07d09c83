#pragma once

#include "analysis/notes.h"
#include "invocation.h"
#include "output.h"

class Profiles;

namespace hud {
struct Library;
}

// Each returns the exit status, or throws a FileError for status 2.

int runWindow(const Invocation &call);
int runServe(const Invocation &call);
int runSetup(const Invocation &call);
int runToken(const Invocation &call);

int runDump(const Invocation &call);
int runCheck(const Invocation &call);
int runExport(const Invocation &call);
int runReport(const Invocation &call);
int runFind(const Invocation &call);
int runDiff(const Invocation &call);

/// Warns if they cannot be used.
QList<hud::Note> notesOf(const hud::InputFile &input);

/// The state at a moment of a file, by default its last line's. Warns of the lines that are
/// skipped.
std::pair<hud::State, hud::Moment> readUpTo(const hud::InputFile &input,
                                            std::optional<hud::Moment> at);

int runOverlay(const Invocation &call);
int runWidget(const Invocation &call);
int runTimer(const Invocation &call);
int runQuit(const Invocation &call);
/// Returns whether a Hudscope on that port has brought its window to the front.
bool asksToShow(quint16 port);
int runPage(const Invocation &call);
int runProfile(const Invocation &call);

/// Applies `--profile`, and warns of the files that cannot be read.
void chooseProfile(Profiles &profiles, const Invocation &call);
/// For a command that draws once: reads the lists of pictures now, and from then on warns of those
/// that cannot be drawn.
void awaitPictures(hud::Library &library);

int runRender(const Invocation &call);
int renderOverlay(const Invocation &call);
bool wantsClip(const Invocation &call);
int runReplay(const Invocation &call);
