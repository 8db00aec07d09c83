#include "scriptrig.h"

#include "protocol/lines.h"
#include "protocol/ownlines.h"

void ScriptRig::load(const QByteArray &code)
{
    script.load(code, {state, {now}, {}});
}

void ScriptRig::send(const QByteArray &line)
{
    const hud::Entry entry = entryOf(line, now);
    hud::applyEntry(state, entry);
    script.see({entry});
}

void ScriptRig::wait(double seconds)
{
    now += hud::toMoment(seconds);
    script.advanceTo(now);
}

void ScriptRig::write(hud::ScriptOutput output)
{
    if (output.log()) {
        log.append(*output.log());
        return;
    }
    if (const QString failure = output.action()->failureText(); !failure.isEmpty())
        failures.append(failure);
    // By way of its line, so that every action is known to survive a recording.
    QByteArray line =
        hud::compactJson(hud::encodeOwnLine({now, {}, 0, hud::LocalAction(*output.action()), {}}));
    hud::applyEntry(state, entryOf(line, now));
    actions.append(line.replace('"', '\''));
}

hud::Entry entryOf(QByteArray line, hud::Moment at)
{
    if (!line.contains('"'))
        line.replace('\'', '"');
    QString source = hud::DefaultSource;
    const hud::Piece piece = hud::JsonSplitter(line).next().value_or(hud::Piece());
    hud::Entry entry = hud::readFileLine(piece, source).entry;
    if (entry.refusal())
        qWarning() << "Refused:" << line << entry.refusal()->why.text();
    entry.at = at;
    return entry;
}
