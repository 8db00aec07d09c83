#pragma once

#include "http.h"

#include <QPointer>
#include <QThreadPool>

#include <functional>

namespace hud {

class PictureStore;

/// Answers `GET /picture/NAME` from a thread of its own, one request at a time.
class PictureRoute : public QObject
{
    Q_OBJECT

public:
    static constexpr QLatin1StringView Prefix{"/picture/"};
    using Reply = std::function<void(const HttpResponse &)>;

    explicit PictureRoute(QObject *parent = nullptr);

    /// Calls `reply` later, on this thread, unless `asker` is gone by then.
    void answer(const HttpRequest &request, std::shared_ptr<PictureStore> store,
                const QObject *asker, Reply reply);

    static HttpResponse notFound();

private:
    struct Job
    {
        HttpRequest request;
        std::shared_ptr<PictureStore> store;
        QPointer<const QObject> asker;
        Reply reply;
    };

    void startNext();

    QList<Job> m_waiting;
    std::optional<Job> m_running;
    QThreadPool m_thread; ///< Last, since it waits for the running job.
};

} // namespace hud
