#pragma once

#include <QElapsedTimer>
#include <QTimer>

class QWindow;

/// Holds back a window's frames, those of animations too, to a rate. It goes with the window.
class FrameCap : public QObject
{
    Q_OBJECT

public:
    FrameCap(QWindow &window, std::function<int()> framesPerSecond);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    std::function<int()> m_framesPerSecond;
    QElapsedTimer m_sinceFrame;
    QTimer m_wait;
};
