#pragma once

#include "studio.h"

namespace hud {

/// What is on air for one audience: one source, as it was a delay ago. A replay is not delayed,
/// since no game's picture has to be matched.
class AirFeed : public Feed
{
    Q_OBJECT

public:
    /// A `source` that is not empty is shown whatever the user has sent to the overlay.
    AirFeed(Studio &studio, QString source, QObject *parent = nullptr);

    State state() const override { return m_state; }
    Moment now() const override;
    double speed() const override { return m_replay ? m_replay->speed() : m_studio.live().speed(); }

    /// Follows the studio's replay and choice anew.
    void tune(Moment delay);

private:
    void catchUp(bool isJump, QList<Event> events);

    Studio &m_studio;
    QString m_ownSource;
    Feed *m_replay = nullptr;
    Moment m_delay{};
    bool m_showsConsole = false;
    Moment m_takenAt{};
    QString m_source;
    State m_state;
    QTimer m_nextTake{this};
};

} // namespace hud
