#pragma once

#include "hud/feed.h"

#include <functional>

namespace hud {

/// A feed at one moment, fit to cross threads.
struct FeedCopy
{
    State state;
    Moment at{};
    double speed = 0;
    Moment takenAt{}; ///< On the real clock.
};

/// A feed that is told its state, and whose time runs on between two copies.
class CopiedFeed : public Feed
{
    Q_OBJECT

public:
    /// Without a clock, time moves only with each copy.
    explicit CopiedFeed(std::function<Moment()> clock = {}, QObject *parent = nullptr);

    State state() const override { return m_copy.state; }
    Moment now() const override;
    double speed() const override { return m_copy.speed; }

    void advance(FeedCopy copy, const QList<Event> &events = {});
    void jump(FeedCopy copy);

private:
    std::function<Moment()> m_clock;
    FeedCopy m_copy;
};

} // namespace hud
