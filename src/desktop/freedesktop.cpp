#include "desktop.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QDir>
#include <QGuiApplication>
#include <QTimer>

#include <xcb/xcb.h>

using namespace Qt::StringLiterals;

namespace desktop {
namespace {

template<typename Reply>
auto owned(Reply *reply)
{
    return std::unique_ptr<Reply, decltype(&std::free)>(reply, &std::free);
}

xcb_connection_t *x11Connection()
{
    const auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 ? x11->connection() : nullptr;
}

bool hasCompositor(xcb_connection_t *connection)
{
    const int screen = qEnvironmentVariable("DISPLAY").section(u':', -1).section(u'.', 1).toInt();
    const QByteArray name = "_NET_WM_CM_S" + QByteArray::number(screen);
    const auto atom = owned(xcb_intern_atom_reply(
        connection, xcb_intern_atom(connection, 0, name.size(), name.constData()), nullptr));
    if (!atom)
        return false;
    const auto selection = owned(xcb_get_selection_owner_reply(
        connection, xcb_get_selection_owner(connection, atom->atom), nullptr));
    return selection && selection->owner != XCB_NONE;
}

QDBusPendingCall call(const QString &service, const QString &path, const QString &interface,
                      const QString &method, const QVariantList &arguments)
{
    QDBusMessage message = QDBusMessage::createMethodCall(service, path, interface, method);
    message.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(message);
}

QDBusPendingCall callScreenSaver(const QString &method, const QVariantList &arguments)
{
    const QString name = u"org.freedesktop.ScreenSaver"_s;
    return call(name, u"/org/freedesktop/ScreenSaver"_s, name, method, arguments);
}

void onAnswer(
    const QDBusPendingCall &pending, QObject *context, const std::function<void(QVariant)> &use,
    const std::function<void()> &otherwise = [] {})
{
    auto *watcher = new QDBusPendingCallWatcher(pending, context);
    QObject::connect(watcher, &QDBusPendingCallWatcher::finished, context, [=] {
        if (watcher->isError())
            otherwise();
        else
            use(watcher->reply().arguments().value(0));
        watcher->deleteLater();
    });
}

QDBusPendingCall callNotifications(const QString &method, const QVariantList &arguments)
{
    const QString name = u"org.freedesktop.Notifications"_s;
    return call(name, u"/org/freedesktop/Notifications"_s, name, method, arguments);
}

void closeNotification(const QVariant &id)
{
    callNotifications(u"CloseNotification"_s, {id});
}

class WakeLock
{
public:
    explicit WakeLock(const QString &reason)
        : m_inhibition(callScreenSaver(u"Inhibit"_s, {u"Hudscope"_s, reason}))
    {
        // A bare window manager has no such service, only the X server's own blanking.
        QObject::connect(&m_nudge, &QTimer::timeout, &m_nudge, [] {
            xcb_force_screen_saver(x11Connection(), XCB_SCREEN_SAVER_RESET);
            xcb_flush(x11Connection());
        });
        if (x11Connection())
            m_nudge.start(std::chrono::seconds(30));
    }

    ~WakeLock()
    {
        onAnswer(m_inhibition, qGuiApp,
                 [](const QVariant &cookie) { callScreenSaver(u"UnInhibit"_s, {cookie}); });
    }

    Q_DISABLE_COPY_MOVE(WakeLock)

private:
    QDBusPendingCall m_inhibition;
    QTimer m_nudge;
};

} // namespace

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY")
           || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void drawOffscreen()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

Obstacle overlayObstacle()
{
    if (QGuiApplication::platformName().startsWith("wayland"_L1))
        return Obstacle::Wayland;
    return x11Connection() && hasCompositor(x11Connection()) ? Obstacle::None
                                                             : Obstacle::NoCompositor;
}

bool mayHaveGraphicsHardware()
{
    // Mesa's devices, NVIDIA's own driver, WSL's and Arm's.
    return !QDir(u"/dev/dri"_s).entryList({u"renderD*"_s}, QDir::System).isEmpty()
           || !QDir(u"/dev"_s)
                   .entryList({u"nvidia*"_s, u"dxg"_s, u"mali*"_s}, QDir::System)
                   .isEmpty();
}

std::shared_ptr<void> notify(const QString &text, QObject *context,
                             const std::function<void()> &otherwise)
{
    if (!QDBusConnection::sessionBus().isConnected()) {
        otherwise();
        return {};
    }
    // During a full-screen game GNOME holds back all but critical ones, and those never expire.
    constexpr uchar Critical = 2;
    const QVariantMap hints{{u"urgency"_s, QVariant::fromValue(Critical)}, {u"transient"_s, true}};
    // The text is the summary, since only a body may hold markup.
    const QDBusPendingCall sent =
        callNotifications(u"Notify"_s, {u"Hudscope"_s, 0U, u"dialog-warning"_s, text, u""_s,
                                        QStringList(), hints, -1});
    onAnswer(
        sent, context, [](const QVariant &) {}, otherwise);
    return {nullptr, [sent](void *) {
                // At once if it can be, as there may be no event loop left.
                if (sent.isFinished() && !sent.isError())
                    closeNotification(sent.reply().arguments().value(0));
                else
                    onAnswer(sent, qGuiApp, closeNotification);
            }};
}

void whenMotionIsReduced(QObject *context, const std::function<void()> &callback)
{
    const auto ask = [&](const QString &group, const QString &key, double reduced) {
        onAnswer(call(u"org.freedesktop.portal.Desktop"_s, u"/org/freedesktop/portal/desktop"_s,
                      u"org.freedesktop.portal.Settings"_s, u"Read"_s, {group, key}),
                 context, [=](QVariant value) {
                     while (value.metaType() == QMetaType::fromType<QDBusVariant>())
                         value = value.value<QDBusVariant>().variant();
                     bool isNumber = false;
                     if (value.toDouble(&isNumber) == reduced && isNumber)
                         callback();
                 });
    };
    ask(u"org.freedesktop.appearance"_s, u"reduced-motion"_s, 1);
    ask(u"org.gnome.desktop.interface"_s, u"enable-animations"_s, 0);
    ask(u"org.kde.kdeglobals.KDE"_s, u"AnimationDurationFactor"_s, 0);
}

std::shared_ptr<void> keepScreenAwake(const QString &reason)
{
    return std::make_shared<WakeLock>(reason);
}

} // namespace desktop
