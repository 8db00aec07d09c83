#include "dashboard.h"

#include "hud/userfiles.h"
#include "profiles/iconfiles.h"
#include "support/scriptedstream.h"

#include <QDir>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QSignalSpy>
#include <QTest>

using namespace Qt::StringLiterals;

namespace {

/// A file dialog lies within its window in Qt 6.4, and has one of its own in newer ones.
QQuickWindow &frontOf(QQuickWindow &window)
{
    for (QWindow *other : QGuiApplication::allWindows()) {
        auto *dialog = qobject_cast<QQuickWindow *>(other);
        if (dialog && dialog->isVisible() && dialog->transientParent() == &window)
            return *dialog;
    }
    return window;
}

} // namespace

Dashboard::Dashboard(Motion motion, QSize size)
    : m_motion(motion)
    , m_size(size)
{
    QDir(configPath({})).removeRecursively();
    QDir(hud::userIconFolder()).removeRecursively();
    QDir(hud::dataPath(u"summaries"_s)).removeRecursively();
    restart();
}

Dashboard::~Dashboard()
{
    m_session->preferences()->setLanguage({}); // The default locale outlasts the session.
}

void Dashboard::restart()
{
    m_window.reset();
    m_session.reset();
    m_session = std::make_unique<Session>();
    if (m_motion == Still)
        m_session->preferences()->suspendAnimations();
    RunOptions options;
    options.port = 0;
    m_session->start(options);
    m_window = std::make_unique<MainWindow>(
        *m_session, QVariantMap{{u"width"_s, m_size.width()}, {u"height"_s, m_size.height()}});
    window().requestActivate();
    if (!QTest::qWaitForWindowActive(&window()))
        qFatal("the window did not become active");
}

QString Dashboard::configPath(const QString &name)
{
    return hud::configPath(name);
}

void Dashboard::push(const QByteArray &messages)
{
    m_session->live().call([&](Intake &intake) {
        hud::Sender sender;
        intake.liveState().push(sender, json(messages));
    });
}

QString Dashboard::write(const QString &name, const QByteArray &messages)
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(json(messages)) < 0)
        qFatal("cannot write a test file");
    return file.fileName();
}

bool Dashboard::open(const QByteArray &messages)
{
    m_session->recordings()->show(hud::openInput(write(u"test.hud.jsonl"_s, messages)));
    return QTest::qWaitFor([this] { return !controls().isIndexing(); }, 60000);
}

QString Dashboard::noticeOn(const QString &topic)
{
    const Notices &notices = *m_session->notices();
    return notices.value(notices.rowOfKey(topic), "message").toString();
}

QQuickItem *Dashboard::find(const QString &name)
{
    for (QQuickItem *item : visibleItems()) {
        if (item->objectName() == name)
            return item;
    }
    return nullptr;
}

QQuickItem *Dashboard::findText(const QString &text)
{
    for (QQuickItem *item : visibleItems()) {
        if ((item->inherits("QQuickText") || item->inherits("FittedText"))
            && item->property("text") == text)
            return item;
    }
    return nullptr;
}

std::optional<QPoint> Dashboard::reach(const QString &name, double across)
{
    if (!QTest::qWaitFor([&] { return find(name); }))
        return {};
    window().grabWindow(); // Has everything laid out.
    const QQuickItem *item = find(name);
    const QPointF middle(item->width() * across, item->height() / 2);
    for (QQuickItem *area = item->parentItem(); area; area = area->parentItem()) {
        const double y = item->mapToItem(area, middle).y();
        if (area->inherits("QQuickFlickable") && (y < 0 || y >= area->height()))
            area->setProperty("contentY",
                              area->property("contentY").toDouble() + y - area->height() / 2);
    }
    return item->mapToScene(middle).toPoint();
}

bool Dashboard::click(const QString &name, double across)
{
    const std::optional<QPoint> point = reach(name, across);
    if (point)
        QTest::mouseClick(&window(), Qt::LeftButton, {}, *point);
    return point.has_value();
}

bool Dashboard::drag(const QString &name, QPoint by, Qt::KeyboardModifiers modifiers)
{
    const std::optional<QPoint> from = reach(name, 0.5);
    if (!from)
        return false;
    constexpr int Steps = 5;
    QTest::mousePress(&window(), Qt::LeftButton, modifiers, *from);
    for (int step = 1; step <= Steps; ++step) {
        QTest::mouseEvent(QTest::MouseMove, &window(), Qt::NoButton, modifiers,
                          *from + by * step / Steps);
        QTest::qWait(10);
    }
    QTest::mouseRelease(&window(), Qt::LeftButton, modifiers, *from + by);
    return true;
}

bool Dashboard::choose(const QString &name, const QString &option)
{
    return click(name) && click("option "_L1 + option)
           && QTest::qWaitFor([&] { return !find("option "_L1 + option); });
}

bool Dashboard::enter(const QString &name, const QByteArray &text)
{
    if (!click(name))
        return false;
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_Backspace);
    type(text);
    press(Qt::Key_Return);
    return true;
}

void Dashboard::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(&frontOf(window()), key, modifiers);
}

void Dashboard::type(const QByteArray &text)
{
    for (const char key : text)
        QTest::keyClick(&window(), key);
}

void Dashboard::drop(const QString &path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    const QPointF point(200, 200);
#else
    const QPoint point(200, 200);
#endif
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window(), &enter);
    QCoreApplication::sendEvent(&window(), &release);
}

bool Dashboard::settle()
{
    QSignalSpy frames(&window(), &QQuickWindow::frameSwapped);
    return QTest::qWaitFor([&] { return !frames.wait(400); }, 10000);
}

QList<QQuickItem *> Dashboard::visibleItems()
{
    QList<QQuickItem *> items{frontOf(window()).contentItem()};
    for (qsizetype i = 0; i < items.size(); ++i) {
        for (QQuickItem *child : items.at(i)->childItems()) {
            if (child->isVisible())
                items.append(child);
        }
    }
    return items;
}
