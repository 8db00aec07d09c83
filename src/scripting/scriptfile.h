#pragma once

#include "hud/basics.h"

namespace hud {

struct ScriptFile
{
    QString name; ///< Without its folder, since it goes into recordings.
    QByteArray code;
    QString problem; ///< Why the file could not be read, if it could not.

    bool operator==(const ScriptFile &) const = default;
};

/// Reads each file once. Files of one name from different folders are told apart by a number.
QList<ScriptFile> readScripts(const QStringList &paths);

QStringList namesOf(const QList<ScriptFile> &files);

/// For code that Hudscope writes. A game's words may hold anything, and must stay text.
QString luaString(const QString &text, QChar quote = u'"');

} // namespace hud
