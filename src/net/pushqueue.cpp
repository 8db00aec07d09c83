#include "pushqueue.h"

namespace hud {

PushQueue::PushQueue(LiveState &liveState, Sender sender)
    : QObject(&liveState)
    , m_liveState(liveState)
    , m_sender(std::move(sender))
{
    m_turn.setSingleShot(true);
    connect(&m_turn, &QTimer::timeout, this, &PushQueue::takeTurn);
    connect(&liveState, &LiveState::sendersHeldChanged, this, [this] {
        if (isBusy())
            m_turn.start();
    });
}

bool PushQueue::isLong(const QByteArray &text)
{
    return text.size() > 2 * limits::MessagesTogether;
}

void PushQueue::add(const QByteArray &text)
{
    if (isBusy()) {
        m_waiting.push_back(text);
    } else if (!isLong(text)) {
        Q_EMIT taken(m_liveState.push(m_sender, text));
    } else if (LongPush push = m_liveState.begin(text); m_liveState.takeTurn(m_sender, push)) {
        Q_EMIT taken(push.receipt);
    } else {
        m_current = std::move(push);
        m_turn.start();
        Q_EMIT busyChanged();
    }
}

void PushQueue::finish()
{
    m_isFinished = true;
    if (isBusy())
        return;
    m_liveState.closeConnection(m_sender);
    deleteLater();
}

void PushQueue::takeTurn()
{
    if (!isBusy() || m_liveState.areSendersHeld())
        return;
    if (!m_liveState.takeTurn(m_sender, *m_current)) {
        m_turn.start();
        return;
    }
    Q_EMIT taken(std::exchange(m_current, std::nullopt)->receipt);
    for (; !isBusy() && !m_waiting.empty(); m_waiting.pop_front())
        add(m_waiting.front());
    Q_EMIT busyChanged();
    if (m_isFinished)
        finish();
}

} // namespace hud
