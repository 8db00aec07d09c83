#include "scriptfile.h"

#include "hud/text.h"

#include <QFileInfo>
#include <QSet>

namespace hud {
namespace {

constexpr qint64 MostScriptBytes = qint64(4) << 20;

ScriptFile readScript(const QString &path, const QString &name)
{
    const auto failure = [&](const QString &why) {
        return ScriptFile{name, {}, u"cannot read the script %1: %2"_s.arg(path, why)};
    };
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(file.errorString());
    QByteArray code = file.read(MostScriptBytes + 1);
    if (code.size() > MostScriptBytes)
        return failure(u"it is larger than 4 MiB"_s);
    code = asUtf8(code);
    if (code.startsWith("#!"))
        code.prepend("--");
    return {name, code, {}};
}

} // namespace

QList<ScriptFile> readScripts(const QStringList &paths)
{
    QList<ScriptFile> files;
    QSet<QString> seen;
    QHash<QString, int> uses;
    for (const QString &path : paths) {
        const QFileInfo info(path);
        const QString identity = info.exists() ? info.canonicalFilePath() : path;
        if (seen.contains(identity))
            continue;
        seen.insert(identity);
        const int use = ++uses[info.fileName()];
        files.append(
            readScript(path, use == 1 ? info.fileName()
                                      : u"%1 (%2)"_s.arg(info.fileName(), QString::number(use))));
    }
    return files;
}

QStringList namesOf(const QList<ScriptFile> &files)
{
    QStringList names;
    for (const ScriptFile &file : files)
        names.append(file.name);
    return names;
}

QString luaString(const QString &text, QChar quote)
{
    QString quoted;
    for (const QChar c : text) {
        if (c == quote || c == u'\\')
            quoted += u'\\' + QString(c);
        else if (c.category() == QChar::Other_Control)
            quoted += u"\\u{%1}"_s.arg(uint(c.unicode()), 0, 16);
        else
            quoted += c;
    }
    return quote + quoted + quote;
}

} // namespace hud
