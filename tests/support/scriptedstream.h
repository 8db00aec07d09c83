#pragma once

#include "hud/statestream.h"
#include "hud/view.h"
#include "protocol/entry.h"

/// A game and a clock under a test's control. Messages are JSON in which ' stands for ".
class ScriptedStream : public hud::StateStream
{
    Q_OBJECT

public:
    hud::State state() const override { return m_state; }
    hud::Moment now() const override { return m_now; }
    double speed() const override { return 1; }

    /// Applies messages as one frame. A refusal is a warning, and so fails the test.
    void push(const QByteArray &text);
    /// The same, and returns the refusals instead.
    QList<hud::Complaint> tryPush(const QByteArray &text);
    void apply(hud::Entry entry);
    /// Lets time pass, and tells the models.
    void wait(double seconds);

    hud::View view(const hud::Profile &profile = {}) const
    {
        return hud::buildView(m_state, profile, m_now);
    }
    /// Every event so far.
    const QList<hud::Event> &events() const { return m_events; }

private:
    void commit(const hud::Entry &entry);

    hud::State m_state;
    hud::Moment m_now{};
    QString m_source = QStringLiteral("game");
    QList<hud::Event> m_events;
};

/// JSON from text in which ' stands for ", which reads better in a table and which moc can parse.
QByteArray json(QByteArray singleQuoted);

/// The state without its note of when a message was refused, which is all that a refusal changes.
hud::State withoutRefusals(hud::State state);

/// Replaces each ? with the next value.
QByteArray filled(QByteArrayView pattern, std::initializer_list<QByteArray> values);
QByteArray digits(double number);
