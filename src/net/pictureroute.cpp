#include "pictureroute.h"

#include "hud/fileerror.h"
#include "pictures/picturestore.h"
#include "profiles/iconfiles.h"
#include "profiles/names.h"

#include <QBuffer>

namespace hud {
namespace {

HttpResponse pictureResponse(PictureStore &store, const QString &name, int side)
{
    QImage image = isPlainName(name) || isPictureName(name) ? store.image(name, side) : QImage();
    if (const QString icon = image.isNull() && isPlainName(name) ? iconFile(name) : QString();
        !icon.isEmpty())
        failureOf([&] { image = pictures::sourceOfFile(icon, {}).read(side); });
    QBuffer png;
    return image.save(&png, "png") ? HttpResponse{200, "image/png", png.data(), {}}
                                   : PictureRoute::notFound();
}

} // namespace

PictureRoute::PictureRoute(QObject *parent)
    : QObject(parent)
{
    m_thread.setMaxThreadCount(1);
}

HttpResponse PictureRoute::notFound()
{
    return HttpResponse::error(404, u"there is no such picture"_s);
}

void PictureRoute::answer(const HttpRequest &request, std::shared_ptr<PictureStore> store,
                          const QObject *asker, Reply reply)
{
    // A connection asks for one at a time, so no more wait than there are connections.
    m_waiting.removeIf([](const Job &job) { return !job.asker; });
    m_waiting.append({{.path = request.path, .query = request.query},
                      std::move(store),
                      asker,
                      std::move(reply)});
    startNext();
}

void PictureRoute::startNext()
{
    if (m_running || m_waiting.isEmpty())
        return;
    m_running = m_waiting.takeFirst();
    m_thread.start([this, store = m_running->store.get(),
                    name = m_running->request.path.sliced(Prefix.size()),
                    side = m_running->request.query.queryItemValue(u"size"_s).toInt()] {
        const auto finish = [this, response = pictureResponse(*store, name, side)] {
            const Job job = *std::exchange(m_running, std::nullopt);
            if (job.asker)
                job.reply(response);
            startNext();
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

} // namespace hud
