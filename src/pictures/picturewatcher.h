#pragma once

#include <QThread>

namespace hud {

class PictureStore;

/// Keeps a store current, on a thread of its own: at once, and then whenever a game is set up or
/// updated, or the user's pictures change.
class PictureWatcher : public QThread
{
    Q_OBJECT

public:
    /// The store must outlive it.
    explicit PictureWatcher(PictureStore &store);
    ~PictureWatcher() override;
    Q_DISABLE_COPY_MOVE(PictureWatcher)

private:
    void run() override;

    PictureStore &m_store;
};

} // namespace hud
