#pragma once

#include "events.h"

#include <QObject>

namespace hud {

/// Where a view gets its state and its time: the live games, a replay or a test.
class StateStream : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    virtual State state() const = 0;
    virtual Moment now() const = 0;
    /// How fast `now()` runs; 0 while it stands still.
    virtual double speed() const = 0;

Q_SIGNALS:
    /// The state moved on, and `events` is what happened on the way.
    void advanced(const QList<hud::Event> &events);
    /// The state or the time changed in a way that is no event, as in a seek.
    void jumped();
    /// As at a pause.
    void speedChanged();
};

} // namespace hud
