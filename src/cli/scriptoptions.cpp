#include "scriptoptions.h"

#include "output.h"

#include "hud/text.h"

using namespace Qt::StringLiterals;

QList<hud::ScriptFile> scriptFiles(const Invocation &call)
{
    const QList<hud::ScriptFile> files = hud::readScripts(call.texts(u"script"_s));
    for (const hud::ScriptFile &file : files) {
        if (!file.problem.isEmpty())
            throw hud::FileError(file.problem);
    }
    return files;
}

void printLog(const QStringList &lines)
{
    QByteArray text;
    for (const QString &line : lines)
        text += hud::printable(line).toUtf8() + '\n';
    printOut(text);
}
