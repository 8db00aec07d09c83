#include "windowplace.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

using namespace Qt::StringLiterals;

namespace WindowPlace {
namespace {

void keep(const QWindow &window, Preferences &preferences, const QString &name)
{
    const QWindow::Visibility visibility = window.visibility();
    if (visibility == QWindow::Hidden || visibility == QWindow::Minimized || !window.screen())
        return;
    setScreen(preferences, name, *window.screen());
    preferences.setWindowValue(name, u"visibility"_s, int(visibility));
    if (visibility == QWindow::Windowed) {
        const QPoint corner = window.screen()->availableGeometry().topLeft();
        preferences.setWindowValue(name, u"place"_s, window.geometry().translated(-corner));
    }
}

} // namespace

void show(QWindow &window, Preferences &preferences, const QString &name, bool isMinimized)
{
    QScreen *home = screen(preferences, name);
    if (QRect place = preferences.windowValue(name, u"place"_s).toRect(); place.isValid()) {
        place = fitted(place, home->availableGeometry());
        place.setSize(
            place.size().expandedTo(window.minimumSize()).boundedTo(window.maximumSize()));
        window.setScreen(home);
        window.setGeometry(place);
    }
    const int visibility = preferences.windowValue(name, u"visibility"_s).toInt();
    const bool fillsScreen = visibility == QWindow::Maximized || visibility == QWindow::FullScreen;
    window.setVisibility(isMinimized   ? QWindow::Minimized
                         : fillsScreen ? QWindow::Visibility(visibility)
                                       : QWindow::Windowed);

    // Once it has come to rest, since a window grows before it says that it is maximised.
    auto *rest = new QTimer(&window);
    rest->setSingleShot(true);
    rest->setInterval(std::chrono::milliseconds(200));
    const auto start = qOverload<>(&QTimer::start);
    for (const auto signal :
         {&QWindow::xChanged, &QWindow::yChanged, &QWindow::widthChanged, &QWindow::heightChanged})
        QObject::connect(&window, signal, rest, start);
    QObject::connect(&window, &QWindow::visibilityChanged, rest, start);
    QObject::connect(rest, &QTimer::timeout, &window,
                     [&window, &preferences, name] { keep(window, preferences, name); });
}

QScreen *screen(const Preferences &preferences, const QString &name)
{
    const QString wanted = preferences.windowValue(name, u"screen"_s).toString();
    for (QScreen *candidate : QGuiApplication::screens()) {
        if (candidate->name() == wanted)
            return candidate;
    }
    return QGuiApplication::primaryScreen();
}

void setScreen(Preferences &preferences, const QString &name, const QScreen &screen)
{
    preferences.setWindowValue(name, u"screen"_s, screen.name());
}

QRect fitted(QRect place, const QRect &available)
{
    place.setSize(place.size().boundedTo(available.size()));
    place.moveTo(std::clamp(place.x(), 0, available.width() - place.width()),
                 std::clamp(place.y(), 0, available.height() - place.height()));
    return place.translated(available.topLeft());
}

} // namespace WindowPlace
