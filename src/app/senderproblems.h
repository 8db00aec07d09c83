#pragma once

#include "net/livestate.h"

#include <QHash>

/// Puts refusals and warnings into words for the person at the screen. A game may make the
/// same mistake sixty times a second, so each is told once, and only a few at a time.
class SenderProblems : public QObject
{
    Q_OBJECT

public:
    explicit SenderProblems(hud::LiveState &liveState, QObject *parent = nullptr);

Q_SIGNALS:
    void refused(const QString &source, const QString &text);
    void warned(const QString &source, const QString &text);

private:
    void see(const hud::Entry &entry);
    bool hasRoom();

    hud::LiveState &m_liveState;
    QHash<QString, hud::Moment> m_lastRefused; ///< By source and field.
    hud::Moment m_periodBegan{};
    int m_toldInPeriod = 0;
};
