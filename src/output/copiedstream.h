#pragma once

#include "hud/statestream.h"

#include <functional>

namespace hud {

/// A stream at one moment, fit to cross threads.
struct StreamCopy
{
    State state;
    Moment at{};
    double speed = 0;
    Moment takenAt{}; ///< On the real clock.
};

/// A stream that is told its state, and whose time runs on between two copies.
class CopiedStream : public StateStream
{
    Q_OBJECT

public:
    /// Without a clock, time moves only with each copy.
    explicit CopiedStream(std::function<Moment()> clock = {}, QObject *parent = nullptr);

    State state() const override { return m_copy.state; }
    Moment now() const override;
    double speed() const override { return m_copy.speed; }

    void advance(StreamCopy copy, const QList<Event> &events = {});
    void jump(StreamCopy copy);

private:
    std::function<Moment()> m_clock;
    StreamCopy m_copy;
};

} // namespace hud
