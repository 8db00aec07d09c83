#pragma once

#include "invocation.h"
#include "scripting/scriptfile.h"

/// The files of `--script`. Throws if one cannot be read.
QList<hud::ScriptFile> scriptFiles(const Invocation &call);

/// To standard output, with control characters escaped.
void printLog(const QStringList &lines);
