#include "dashboard.h"

#include "support/scriptedfeed.h"

#include <QSignalSpy>
#include <QTest>

using namespace Qt::StringLiterals;

Dashboard::Dashboard(Motion motion, QSize size)
{
    QFile::remove(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)
                  + "/settings.ini"_L1);
    m_session = std::make_unique<Session>();
    if (motion == Still)
        m_session->preferences()->suspendAnimations();
    RunOptions options;
    options.port = 0;
    m_session->start(options);
    m_window = std::make_unique<MainWindow>(
        *m_session, QVariantMap{{u"width"_s, size.width()}, {u"height"_s, size.height()}});
    if (!m_window->window())
        qFatal("the window did not load");
    window().requestActivate();
    if (!QTest::qWaitForWindowActive(&window()))
        qFatal("the window did not become active");
}

void Dashboard::push(const QByteArray &messages)
{
    m_session->live().call([&](Intake &intake) {
        hud::Sender sender;
        intake.hub().push(sender, json(messages));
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
    return QTest::qWaitFor([this] { return !transport().isIndexing(); }, 60000);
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
        if (item->inherits("QQuickText") && item->property("text") == text)
            return item;
    }
    return nullptr;
}

bool Dashboard::click(const QString &name, double across)
{
    if (!QTest::qWaitFor([&] { return find(name); }))
        return false;
    window().grabWindow(); // Has everything laid out.
    const QQuickItem *item = find(name);
    const QPointF point = item->mapToScene({item->width() * across, item->height() / 2});
    QTest::mouseClick(&window(), Qt::LeftButton, {}, point.toPoint());
    return true;
}

void Dashboard::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(&window(), key, modifiers);
}

void Dashboard::type(const QByteArray &text)
{
    for (const char key : text)
        QTest::keyClick(&window(), key);
}

bool Dashboard::settle()
{
    QSignalSpy frames(&window(), &QQuickWindow::frameSwapped);
    return QTest::qWaitFor([&] { return !frames.wait(400); }, 10000);
}

QList<QQuickItem *> Dashboard::visibleItems()
{
    QList<QQuickItem *> items{window().contentItem()};
    for (qsizetype i = 0; i < items.size(); ++i) {
        for (QQuickItem *child : items.at(i)->childItems()) {
            if (child->isVisible())
                items.append(child);
        }
    }
    return items;
}
