#include "props.h"

#include "profiles/document.h"
#include "profiles/profilejson.h"

namespace props {

QJsonObject object(const QByteArray &text)
{
    return hud::parseDocument(json(text));
}

hud::Profile profile(const QByteArray &members)
{
    QJsonObject document = object('{' + members + '}');
    document["format"_L1] = hud::ProfileFormat;
    return hud::readProfile(document);
}

hud::Library library(const QMap<QString, QByteArray> &profiles)
{
    hud::Library library;
    for (auto it = profiles.begin(); it != profiles.end(); ++it)
        library.profiles.insert(it.key(), profile(it.value()));
    for (const QString &name : hud::builtInThemeNames())
        library.themes.insert(name, hud::builtInTheme(name));
    return library;
}

QString refusalOf(const std::function<void()> &read)
{
    try {
        read();
        return {};
    } catch (const hud::DecodeError &error) {
        return error.complaint.text();
    }
}

QByteArray health(double value, const QByteArray &more)
{
    return "{'attributes':{'MaxHealth':100,'Health':" + QByteArray::number(value) + '}'
           + (more.isEmpty() ? "" : ",") + more + '}';
}

void passTime(ScriptedStream &stream, double seconds)
{
    const QSignalBlocker silence(stream);
    stream.wait(seconds);
}

void cheat(ScriptedStream &stream, const hud::ActorKey &owner)
{
    const hud::LocalEffect effect{owner, hud::ExampleTagPrefix + u"Burning"_s, {}, -1};
    stream.apply({.source = owner.source, .what = hud::LocalAction(effect)});
}

} // namespace props
