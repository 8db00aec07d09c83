#pragma once

#include "dashboard.h"

#include <QRandomGenerator>

/// Does at random what a user and their games can do to the window. A seed always gives the same
/// choices, though not the same timing.
class Monkey
{
public:
    /// It opens `files` besides its own.
    Monkey(Dashboard &dashboard, quint32 seed, QStringList files);

    /// A few actions in a row, as keys arrive while the window is busy, and then a turn of the
    /// loop.
    void act();

    /// The pages and sheets that it has been on.
    const QSet<QString> &screens() const { return m_screens; }

private:
    int below(qsizetype bound) { return m_random.bounded(int(bound)); }

    template<typename T>
    T oneOf(const QList<T> &choices)
    {
        return choices.at(below(choices.size()));
    }

    QObject *popups();
    QPoint somewhere();
    QByteArray crowd(const QByteArray &source);

    void pressKey();
    void clickControl();
    void useMouse();
    void seek();
    void resize();
    void openFile();
    void makeFeed();
    void runGame();

    Dashboard &m_dashboard;
    QRandomGenerator m_random;
    QStringList m_files;
    QSet<QString> m_screens;
    QHash<QByteArray, hud::Sender> m_games; ///< Those that are connected, by source.
};
