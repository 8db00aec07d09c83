#include "commands.h"

#include "app/mainwindow.h"
#include "app/session.h"

#include <QCoreApplication>
#include <QImageWriter>
#include <QQuickWindow>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace {

QSize sizeOf(const Invocation &call)
{
    constexpr int Shortest = 64;
    constexpr int Longest = 8192;
    const QString text = call.has(u"size"_s) ? call.text(u"size"_s) : u"1280x720"_s;
    const QStringList sides = text.toLower().split(u'x');
    const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
    if (sides.size() != 2 || std::min(size.width(), size.height()) < Shortest
        || std::max(size.width(), size.height()) > Longest)
        Invocation::reject(u"size"_s, u"WxH with sides from %1 to %2"_s.arg(Shortest).arg(Longest),
                           text);
    return size;
}

/// A feed that stands still at one moment, which may be past the end of its file.
class Still : public hud::Feed
{
public:
    Still(hud::State state, hud::Moment at)
        : m_state(std::move(state))
        , m_at(at)
    {
    }

    hud::State state() const override { return m_state; }
    hud::Moment now() const override { return m_at; }
    double speed() const override { return 0; }

private:
    hud::State m_state;
    hud::Moment m_at;
};

void inspect(Session &session, const hud::InputFile &input, hud::Moment at)
{
    session.recordings()->show(input);
    QEventLoop loop;
    QObject::connect(session.transport(), &Transport::grew, &loop, &QEventLoop::quit);
    while (session.transport()->isIndexing())
        loop.exec();
    session.transport()->playback().seek(at);
    session.setInspecting(true);
}

/// Layouts and lists settle over a few frames.
QImage settledImage(QQuickWindow &window, Session &session)
{
    constexpr int MostFrames = 10;
    QImage image;
    for (int frame = 0; frame < MostFrames; ++frame) {
        QCoreApplication::processEvents();
        session.inspector()->refresh();
        if (const QImage earlier = std::exchange(image, window.grabWindow()); earlier == image)
            break;
    }
    return image;
}

} // namespace

int runRender(const Invocation &call)
{
    const QString path = call.output();
    const QSize size = sizeOf(call);
    const bool showsInspector =
        call.choice(u"view"_s, {u"monitor"_s, u"inspector"_s}) == "inspector"_L1;
    const hud::InputFile input = call.input();
    const auto [state, at] = readUpTo(input, call.moment(u"at"_s));

    Still still(state, at);
    Session session;
    session.preferences()->suspendAnimations();
    if (showsInspector)
        inspect(session, input, at);
    else
        session.monitor()->setFeed(&still, true);
    session.notices()->dismiss(u"open"_s);
    const MainWindow window(session, {{u"width"_s, size.width()},
                                      {u"height"_s, size.height()},
                                      {u"minimumWidth"_s, 0},
                                      {u"minimumHeight"_s, 0}});
    if (!window.window())
        throw hud::FileError(
            u"the interface could not be loaded; `./run build` installs what it needs"_s);

    QImageWriter writer(path, "png");
    if (!writer.write(settledImage(*window.window(), session)))
        throw hud::FileError(u"cannot write %1: %2"_s.arg(path, writer.errorString()));
    return Success;
}
