#pragma once

#include "intakethread.h"
#include "notices.h"

/// Shows the latest refusal and the latest warning in the window, for as long as each matters.
class SenderNotices : public QObject
{
    Q_OBJECT

public:
    SenderNotices(const IntakeThread &live, Notices &notices, QObject *parent = nullptr);

private:
    void dropWhatIsOver();

    const IntakeThread &m_live;
    Notices &m_notices;
    std::optional<QString> m_refusedSource;
    hud::Moment m_refusedAt{};
    bool m_showsWarning = false;
};
