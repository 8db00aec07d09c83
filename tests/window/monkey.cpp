#include "monkey.h"

#include "support/scriptedstream.h"

#include <QTest>

using namespace Qt::StringLiterals;

Monkey::Monkey(Dashboard &dashboard, quint32 seed, QStringList files)
    : m_dashboard(dashboard)
    , m_random(seed)
    , m_files(std::move(files))
{
    for (int file = 0; file < 2; ++file) {
        QByteArray lines = "{'type':'hello','source':'file'}\n";
        for (int second = 3; second < 40; second += 1 + below(3))
            lines += "{'type':'mark','at':" + QByteArray::number(second) + "}\n" + crowd("file");
        m_files.append(dashboard.write(u"monkey%1.jsonl"_s.arg(file), lines + "{'cut short"));
    }
    m_files.append(dashboard.path(u"missing.jsonl"_s));
}

void Monkey::act()
{
    static const QList<void (Monkey::*)()> actions{
        &Monkey::pressKey,     &Monkey::pressKey,     &Monkey::pressKey,     &Monkey::pressKey,
        &Monkey::clickControl, &Monkey::clickControl, &Monkey::clickControl, &Monkey::useMouse,
        &Monkey::seek,         &Monkey::seek,         &Monkey::runGame,      &Monkey::runGame,
        &Monkey::resize,       &Monkey::openFile,     &Monkey::makeFeed};
    for (int left = 1 + below(6); left > 0; --left)
        (this->*oneOf(actions))();
    QTest::qWait(below(4) == 0 ? 20 : 1);

    m_screens << u"page %1"_s.arg(m_dashboard.session().page())
              << popups()->property("current").toString();
}

/// Not by `find`, which looks into a file dialog while that is open.
QObject *Monkey::popups()
{
    return m_dashboard.window().findChild<QObject *>(u"popups"_s);
}

QPoint Monkey::somewhere()
{
    const int x = below(m_dashboard.window().width());
    return {x, below(m_dashboard.window().height())};
}

QByteArray Monkey::crowd(const QByteArray &source)
{
    const auto number = [this](int bound) { return QByteArray::number(below(bound)); };
    const auto list = [&](int most, const std::function<QByteArray(const QByteArray &)> &make) {
        QByteArrayList items;
        for (int left = below(most + 1); left > 0; --left)
            items.append(make(QByteArray::number(left)));
        return QByteArray('[' + items.join(',') + ']');
    };
    const QByteArray roster = list(oneOf<int>({1, 4, 14}), [](const QByteArray &id) { return id; });
    QByteArray lines = "{'source':'" + source
                       + "','type':'hello','effectUi':[{'tag':'E1'},{'tag':'E2'},{'tag':'E3'}]}\n"
                         "{'type':'roster','actors':"
                       + roster + ",'focus':" + number(4) + "}\n";
    for (qsizetype actor = roster.count(',') + (roster.size() > 2 ? 1 : 0); actor > 0; --actor) {
        lines += "{'actor':" + QByteArray::number(actor);
        lines += ",'dead':" + oneOf<QByteArray>({"true", "false", "false", "false"});
        lines +=
            ",'attributes':{'MaxHealth':100,'A1':5,'A2':99999999,'Health':" + number(100) + '}';
        lines += ",'meters':" + list(3, [&](const QByteArray &id) {
                     return QByteArray("{'res':'m" + id + "','value':0." + number(10) + '}');
                 });
        lines += ",'bars':" + list(2, [](const QByteArray &id) {
                     return QByteArray("{'attribute':'A" + id + "','max':9}");
                 });
        lines += ",'effects':" + list(3, [&](const QByteArray &id) {
                     return QByteArray("{'tags':['E" + id + "'],'remaining':" + number(9) + '}');
                 });
        lines += ",'pet':"
                 + oneOf<QByteArray>(
                     {"false", "{'percent':0.3,'status':1}", "{'percent':1,'symbol':'attack'}"})
                 + "}\n";
    }
    return lines;
}

void Monkey::pressKey()
{
    // Every shortcut but the one that quits. Those that change the page or seek come more often.
    static const QStringList keys =
        u"Ctrl+1 Ctrl+1 Ctrl+1 Ctrl+2 Ctrl+2 Ctrl+3 Home Home End End Shift+Right Shift+Right "
        "Shift+Left Esc Esc Esc Esc Ctrl+, Ctrl+Return F1 F11 N P 0 M Ctrl+R Ctrl+O Ctrl+W Ctrl+S "
        "Space Left Right Up Down Ctrl+Left Ctrl+Right F8 Shift+F8 [ ] I O X L G Tab Return Del "
        "Ctrl+Z Ctrl+Shift+Z Ctrl+D A 7 1 J K F3 F5 F7 Ctrl+H Ctrl+T Ctrl+G"_s.split(u' ');
    // Whatever it typed there would be dialled, and a test must call on no other host.
    if (QQuickItem *focused = m_dashboard.window().activeFocusItem();
        focused && focused->objectName().endsWith("Address"_L1))
        focused->setProperty("readOnly", true);
    const QKeyCombination key = QKeySequence(oneOf(keys))[0];
    m_dashboard.press(key.key(), key.keyboardModifiers());
}

void Monkey::clickControl()
{
    QList<QQuickItem *> controls = m_dashboard.visibleItems();
    controls.removeIf([](const QQuickItem *item) {
        return !item->isEnabled() || item->acceptedMouseButtons() == Qt::NoButton;
    });
    if (controls.isEmpty())
        return;
    const QQuickItem *control = oneOf(controls);
    const QPoint point = control->mapToScene(control->boundingRect().center()).toPoint();
    if (QRect({}, control->window()->size()).contains(point))
        QTest::mouseClick(control->window(), Qt::LeftButton, {}, point);
}

void Monkey::useMouse()
{
    QQuickWindow *window = &m_dashboard.window();
    const auto button = oneOf<Qt::MouseButton>({Qt::LeftButton, Qt::LeftButton, Qt::RightButton});
    const auto modifier = oneOf<Qt::KeyboardModifier>({Qt::NoModifier, Qt::ShiftModifier});
    QTest::mousePress(window, button, modifier, somewhere());
    const QPoint end = somewhere();
    QTest::mouseMove(window, (end + somewhere()) / 2);
    QTest::mouseMove(window, end);
    QTest::mouseRelease(window, button, modifier, end);
}

void Monkey::seek()
{
    PlaybackControls &controls = m_dashboard.controls();
    if (m_dashboard.session().isInspecting() || !controls.isLive())
        controls.seek(controls.begin()
                      + m_random.generateDouble() * (controls.end() - controls.begin()));
}

void Monkey::resize()
{
    m_dashboard.window().resize(
        oneOf<QSize>({{320, 240}, {480, 320}, {420, 800}, {1280, 720}, {1280, 720}}));
}

void Monkey::openFile()
{
    if (below(3) == 0)
        m_dashboard.session().recordings()->close();
    else if (below(2) == 0)
        m_dashboard.session().recordings()->open(oneOf(m_files));
}

/// Chance alone would never type the name of a file.
void Monkey::makeFeed()
{
    if (below(4) > 0)
        return;
    QMetaObject::invokeMethod(popups(), "show", Q_ARG(QString, u"connect"_s));
    QTest::qWait(1);
    QQuickItem *button = m_dashboard.find(u"editFeed"_s);
    if (!button && !(button = m_dashboard.find(u"makeFeed"_s)))
        return;
    QMetaObject::invokeMethod(button, "clicked");
    FeedBuilder &builder = *m_dashboard.session().setup()->builder();
    builder.look(m_dashboard.write(u"state.json"_s, "{'hp':3,'me':{'name':'Ann','wet':['a']}}"));
    if (!QTest::qWaitFor([&] { return builder.values()->count() > 3; }))
        return;
    m_screens << u"builder"_s;
    builder.setRole(builder.values()->rowAt(0).key, hud::Pick::Bar);
    if (below(2) == 0) {
        QQuickItem *name = m_dashboard.find(u"builderName"_s);
        name->setProperty("text", u"Game %1"_s.arg(below(100)));
        QMetaObject::invokeMethod(name, "accepted");
    }
}

void Monkey::runGame()
{
    const auto source = oneOf<QByteArray>({"keep", "arena", "farm"});
    const int choice = below(8);
    const QByteArray text = choice == 0   ? "{'source':'" + source + "','type':'reset'}"
                            : choice == 1 ? "{'source':'" + source + "','t':'soon'}{'hp':1}"
                                          : crowd(source);
    m_dashboard.session().live().call([&](Intake &intake) {
        if (!m_games.contains(source))
            m_games.insert(source, intake.liveState().openConnection());
        intake.liveState().push(m_games[source], json(text));
        if (choice == 2)
            intake.liveState().closeConnection(m_games.take(source));
    });
}
