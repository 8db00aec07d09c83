#pragma once

#include "net/livestate.h"

#include <QRandomGenerator>

/// Several unruly games and a tester, who do all that can be done to a live state. The same seed
/// gives the same stream.
class RandomGame
{
public:
    explicit RandomGame(quint32 seed);
    Q_DISABLE_COPY_MOVE(RandomGame)
    ~RandomGame() = default;

    /// The state after one entry.
    struct Step
    {
        hud::Moment at{};
        hud::State state;
    };

    hud::LiveState &liveState() { return m_liveState; }
    const QList<Step> &steps() const { return m_steps; }
    /// The live state once every entry up to and including that moment was in.
    hud::State stateAt(hud::Moment moment) const;

    void play(int turns);

private:
    int below(int bound) { return m_random.bounded(bound); }
    bool oneIn(int chances) { return below(chances) == 0; }
    QByteArray oneOf(std::initializer_list<QByteArray> choices);
    /// Each with an even chance, joined by commas.
    QByteArray someOf(std::initializer_list<QByteArray> choices);
    QByteArray upTo(double most);

    void takeTurn();
    void actLocally();
    QByteArray frame();
    QByteArray message();
    QByteArray clockFields(const QString &source);
    QByteArray body();
    QByteArray update();
    QByteArray attributes();
    QByteArray slots();
    QByteArray match();
    QByteArray event();
    QByteArray orCleared(const QByteArray &value);
    QByteArray timing();
    QByteArray actorId();

    QRandomGenerator m_random;
    bool m_crowds;
    hud::Moment m_now{};
    hud::LiveState m_liveState;
    QList<hud::Sender> m_senders;
    QList<Step> m_steps;
};
