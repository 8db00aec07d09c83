#pragma once

#include "livestate.h"

namespace hud {

/// A source as it would be had the user not forgotten it. It goes on following the game, which may
/// never send its declarations or its characters' names again.
class ForgottenSource : public QObject
{
    Q_OBJECT

public:
    /// Forgets the source in the live state.
    ForgottenSource(LiveState &liveState, QString id);

    const QString &id() const { return m_id; }
    void bringBack();

private:
    void follow(Entry entry);

    LiveState &m_liveState;
    QString m_id;
    State m_state;
};

} // namespace hud
