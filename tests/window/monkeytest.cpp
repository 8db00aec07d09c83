#include "monkey.h"

#include "support/testcase.h"

#include <QDesktopServices>
#include <QDir>
#include <QProcess>
#include <QQmlComponent>

/// The window survives whatever is done to it, with no warning. `tools/monkey` runs this for long.
class MonkeyTest : public TestCase
{
    Q_OBJECT

    static int longRunSeconds() { return qEnvironmentVariableIntValue("HUDSCOPE_MONKEY_SECONDS"); }

    /// Unpacked, where there are any and this is a long run.
    QStringList captures() const
    {
        QStringList files;
        const QString folder = qEnvironmentVariable("HUDSCOPE_CAPTURES");
        if (folder.isEmpty() || longRunSeconds() == 0)
            return files;
        for (const QFileInfo &packed : QDir(folder).entryInfoList({u"*.xz"_s})) {
            QProcess xz;
            xz.setStandardOutputFile(
                files.emplaceBack(m_folder.filePath(packed.completeBaseName())));
            xz.start(u"xz"_s, {u"-dc"_s, packed.filePath()});
            xz.waitForFinished(-1);
        }
        return files;
    }

    static qsizetype countItems(const QQuickItem &item)
    {
        qsizetype count = 1;
        for (const QQuickItem *child : item.childItems())
            count += countItems(*child);
        return count;
    }

    QTemporaryDir m_folder;

public Q_SLOTS:
    void ignoreUrl(const QUrl &) {}

private Q_SLOTS:
    void init()
    {
        // Qt says this of its own timer, now and then, when a window goes in the middle of a pause.
        QTest::failOnWarning(QRegularExpression(u"^(?!QUnifiedTimer::stopAnimationDriver)"_s));
    }

    void aLayoutLetsGoOfAnItemBeforeTheNextFrame()
    {
        Dashboard dashboard;
        QQmlComponent component(qmlEngine(&dashboard.window()));
        component.setData("import QtQuick; import QtQuick.Layouts; import Hudscope.Ui\n"
                          "ColumnLayout { property alias rows: list.model; spacing: 0\n"
                          "SafeRepeater { id: list; model: 3; Item { implicitHeight: 10 } } }",
                          {});
        const std::unique_ptr<QObject> object(component.create());
        auto *layout = qobject_cast<QQuickItem *>(object.get());
        QVERIFY2(layout, qPrintable(component.errorString()));
        layout->setParentItem(dashboard.window().contentItem());
        QTRY_COMPARE(layout->implicitHeight(), 30);

        layout->setProperty("rows", 1);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCOMPARE(layout->implicitHeight(), 10);
    }

    void aPageThatHasBeenLeftMakesNoMoreItems()
    {
        Dashboard dashboard;
        QVERIFY(
            dashboard.open("{'at':0}\n{'at':5,'actor':'a','meters':[{'value':1}]}{'actor':'b'}"));
        const QPointer page = dashboard.find(u"monitorPage"_s);
        QVERIFY(page);

        // With no turn of the loop between them, as when keys have queued up.
        dashboard.session().setPage(Session::ShowsInspector);
        const qsizetype before = countItems(*page);
        dashboard.controls().seek(5);
        QCOMPARE(dashboard.session().monitor()->view().sources.first().actors.size(), 2);
        QCOMPARE(countItems(*page), before);
    }

    void theWindowSurvives()
    {
        constexpr int ActsPerSeed = 150;
        QDesktopServices::setUrlHandler(u"file"_s, this, "ignoreUrl");
        const auto unset = qScopeGuard([] { QDesktopServices::unsetUrlHandler(u"file"_s); });
        const QStringList files = captures();
        const QDeadlineTimer end{std::chrono::seconds(longRunSeconds())};
        const int firstSeed = std::max(1, qEnvironmentVariableIntValue("HUDSCOPE_MONKEY_SEED"));
        QSet<QString> screens;
        for (int seed = firstSeed; seed < firstSeed + 2 || !end.hasExpired(); ++seed) {
            qInfo("seed %d", seed);
            Dashboard dashboard(seed % 2 == 0 ? Dashboard::Still : Dashboard::Animated);
            Monkey monkey(dashboard, seed, files);
            for (int act = 0; act < ActsPerSeed; ++act)
                monkey.act();
            screens += monkey.screens();
        }
        // A monkey that is stuck in one place would survive anything.
        for (const QString &screen :
             {u"page 0"_s, u"page 1"_s, u"page 2"_s, u"settings"_s, u"builder"_s})
            QVERIFY2(screens.contains(screen), qPrintable(screen));
    }

    void everyCapturePlaysToItsEnd()
    {
        const QStringList files = captures();
        if (files.isEmpty())
            QSKIP("only in a long run, with HUDSCOPE_CAPTURES");
        for (const QString &file : files) {
            Dashboard dashboard(Dashboard::Animated);
            dashboard.session().recordings()->show(hud::openInput(file));
            hud::Playback &playback = dashboard.controls().playback();
            playback.setRate(hud::Playback::FastestRate);
            playback.setSkipsGaps(true);
            playback.play();
            bool showedCharacter = false;
            while (playback.isPlaying()) {
                showedCharacter = showedCharacter || dashboard.session().monitor()->view().focus;
                QTest::qWait(50);
            }
            qInfo("%s: %s", qPrintable(QFileInfo(file).fileName()),
                  qPrintable(dashboard.controls().positionText()));
            QVERIFY(showedCharacter);
            QTRY_VERIFY_WITH_TIMEOUT(!dashboard.controls().isIndexing(), 600000);
            QCOMPARE(playback.row() + 1, dashboard.controls().timeline()->extent().endRow);
        }
    }
};

const bool isMonkeyTestKnown = TestCase::add<MonkeyTest>();

#include "monkeytest.moc"
