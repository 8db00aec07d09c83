#include "scriptedstream.h"

#include "protocol/lines.h"

#include <QDebug>

void ScriptedStream::push(const QByteArray &text)
{
    for (const hud::Complaint &complaint : tryPush(text))
        qWarning() << "refused:" << complaint.text();
}

QList<hud::Complaint> ScriptedStream::tryPush(const QByteArray &text)
{
    QList<hud::Complaint> refusals;
    const qsizetype earlierEvents = m_events.size();
    hud::JsonSplitter splitter(json(text));
    while (const std::optional<hud::Piece> piece = splitter.next()) {
        hud::Entry entry = hud::readPushed(*piece, m_source);
        entry.at = m_now;
        hud::vetEntry(m_state, entry);
        if (entry.refusal())
            refusals.append(entry.refusal()->why);
        commit(entry);
    }
    Q_EMIT advanced(m_events.sliced(earlierEvents));
    return refusals;
}

void ScriptedStream::apply(hud::Entry entry)
{
    const qsizetype earlierEvents = m_events.size();
    entry.at = m_now;
    commit(entry);
    Q_EMIT advanced(m_events.sliced(earlierEvents));
}

void ScriptedStream::wait(double seconds)
{
    m_now += hud::toMoment(seconds);
    Q_EMIT jumped();
}

void ScriptedStream::commit(const hud::Entry &entry)
{
    m_events.append(hud::applyForEvents(m_state, entry));
}

QByteArray json(QByteArray singleQuoted)
{
    return singleQuoted.replace('\'', '"');
}

hud::State withoutRefusals(hud::State state)
{
    for (hud::Source &source : state.sources) {
        source.refusedAt.reset();
        source.isBehind = false;
    }
    return state;
}

QByteArray filled(QByteArrayView pattern, std::initializer_list<QByteArray> values)
{
    QByteArray text;
    const auto *value = values.begin();
    for (const char c : pattern) {
        if (c == '?' && value != values.end())
            text += *value++;
        else
            text += c;
    }
    return text;
}

QByteArray digits(double number)
{
    return QByteArray::number(number, 'g', 17);
}
