#pragma once

#include "scripting/script.h"

/// Runs one script on the test's own thread, and commits its actions as the live state would.
class ScriptRig : public hud::ScriptPort
{
public:
    void load(const QByteArray &code);
    /// One line of a recording, which may be written with single quotes.
    void send(const QByteArray &line);
    void wait(double seconds);

    hud::Script script{QStringLiteral("test.lua"), {}, *this};
    hud::State state;
    hud::Moment now{};
    QStringList log;
    QStringList failures;
    /// The actions as they are recorded, with single quotes.
    QByteArrayList actions;

private:
    void write(hud::ScriptOutput output) override;
    void prepare(const hud::ScriptPlace &) override {}
};

/// Fails the test if the line is refused.
hud::Entry entryOf(QByteArray line, hud::Moment at = {});
