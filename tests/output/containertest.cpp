#include "props.h"

#include "hud/widgetkinds.h"
#include "widgets/kinds/kinds.h"

#include <QRandomGenerator>

class ContainerTest : public TestCase
{
    Q_OBJECT

    static void startParty(ScriptedStream &game)
    {
        for (const char *name : {"Aria", "Bram", "Cato", "Dara"})
            game.push(props::health(50, filled("'actor':'?','name':'?','group':'?'",
                                               {name, name, name[0] == 'D' ? "Blue" : "Red"})));
    }

    static QRectF frameOf(const hud::Scene &scene, const QString &id)
    {
        for (const hud::Frame &frame : scene.frames) {
            if (frame.widgetId == id)
                return frame.box;
        }
        return {};
    }

    static QByteArray randomLayout(QRandomGenerator &random)
    {
        const auto pick = [&](const auto &choices) {
            return choices.at(size_t(random.bounded(int(choices.size()))));
        };
        const std::array containers{"row", "column", "grid", "split"};
        const std::array kinds{"meters", "bars",      "pet", "effects", "name",
                               "party",  "character", "row", "column",  "grid"};
        QByteArrayList widgets{filled(
            "{'id':'0','kind':'?','anchor':[0,0],'offset':[8,8],'width':?,'height':?,'repeat':?}",
            {pick(containers), digits(random.bounded(100, 1200)),
             digits(random.bounded(2) * random.bounded(60, 700)),
             random.bounded(4) == 0 ? "true" : "false"})};
        QByteArrayList parents{"0"};
        for (int i = 1; i < 8; ++i) {
            const QByteArray kind = pick(kinds);
            widgets << filled(
                "{'id':'?','kind':'?','parent':'?','style':'?','grow':?,'scale':?,'repeat':?}",
                {digits(i), kind, pick(parents), pick(std::array{"bar", "ring", "number"}),
                 pick(std::array{"0", "0", "1"}), pick(std::array{"0.5", "1", "1", "2"}),
                 random.bounded(4) == 0 ? "true" : "false"});
            if (hud::widgetKind(QString::fromLatin1(kind))->holdsWidgets && parents.size() < 4)
                parents << digits(i);
        }
        return "'widgets':[" + widgets.join(',') + ']';
    }

private Q_SLOTS:
    void everyKindIsDrawnBySomething()
    {
        for (const hud::WidgetKind &kind : hud::widgetKinds()) {
            const auto drawsIt = [&](const hud::KindDrawer &it) { return it.kind == kind.name; };
            QCOMPARE(std::count_if(hud::KindDrawers.begin(), hud::KindDrawers.end(), drawsIt),
                     kind.holdsWidgets ? 0 : 1);
        }
    }

    void aColumnStacksOnOnePlateAndLeavesOutTheEmpty()
    {
        ScriptedStream game;
        startParty(game);
        const hud::Scene scene = props::scene(
            game,
            "'widgets':[{'id':'c','kind':'column','anchor':[0,0],'offset':[20,30],'width':200},"
            "{'id':'n','kind':'name','parent':'c'},{'kind':'pet','parent':'c'},{'id':'m','kind':'"
            "meters','parent':'c'}]");
        QCOMPARE(frameOf(scene, u"c"_s), QRectF(20, 30, 200, 46 + 8 + 32));
        QCOMPARE(frameOf(scene, u"m"_s), QRectF(20, 30 + 46 + 8, 200, 32));
        QCOMPARE(std::count_if(scene.panels.begin(), scene.panels.end(),
                               [](const hud::Panel &it) { return !it.plates.isEmpty(); }),
                 1);
    }

    void repeats_data()
    {
        QTest::addColumn<QByteArray>("container");
        QTest::addColumn<QString>("names");
        const auto row = [](const char *container, const char *names) {
            QTest::newRow(container) << QByteArray(container) << names;
        };
        row("'column'", "Bram|Cato|Dara");
        row("'row','group':'red'", "Aria|Bram|Cato");
        row("'grid','limit':2", "+1|Bram|Cato");
        row("'column','height':110", "Bram|Cato|+1");
        row("'row','width':130", "Bram|+2");
        row("'grid','columns':1,'height':110", "+1|Bram|Cato");
        row("'column','group':'Green'", "");
    }

    void repeats()
    {
        QFETCH(QByteArray, container);
        ScriptedStream game;
        startParty(game);
        const hud::Scene scene =
            props::scene(game, "'widgets':[{'id':'c','repeat':true,'kind':" + container
                                   + "},{'kind':'name','style':'number','parent':'c','scale':1}]");
        QTEST(props::texts(scene, u"name more"_s), "names");
    }

    void aDeathMovesNoCardInAColumn()
    {
        for (const QByteArray style : {"bar", "ring", "number"}) {
            ScriptedStream game;
            startParty(game);
            const QByteArray layout = "'widgets':[{'id':'c','repeat':true,'kind':'column'},"
                                      "{'kind':'name','parent':'c','style':'"
                                      + style + "'},{'kind':'meters','parent':'c'}]";
            const QRectF before = frameOf(props::scene(game, layout), u"c"_s);
            game.push("{'actor':'Bram','dead':true}");
            const hud::Scene scene = props::scene(game, layout);
            QCOMPARE(props::texts(scene, u"status"_s), u"Dead"_s);
            QCOMPARE(frameOf(scene, u"c"_s), before);
        }
    }

    void manyEffectsLeaveTheBarsTheirRoom()
    {
        ScriptedStream game;
        game.push(props::manyOfEverything(100));
        const hud::Scene scene =
            props::scene(game, "'widgets':[{'id':'c','kind':'column','height':300},"
                               "{'id':'e','kind':'effects','limit':100,'parent':'c'},{'id':'m','"
                               "kind':'meters','limit':2,'parent':'c'}]");
        QCOMPARE(props::texts(scene, u"label"_s, u"m"_s), u"M0|M1"_s);
        QCOMPARE(props::texts(scene, u"more"_s), u"+85"_s);
        QCOMPARE_LE(frameOf(scene, u"e"_s).bottom(), frameOf(scene, u"m"_s).top());
    }

    void nothingInAContainerOverlapsOrLeavesIt()
    {
        for (quint32 seed = 1; seed <= 150; ++seed) {
            QRandomGenerator random(seed);
            ScriptedStream game;
            for (int i = random.bounded(1, 7); i > 0; --i)
                game.push(props::manyOfEverything(random.bounded(1, 14), QByteArray::number(i)));
            const QByteArray layout = randomLayout(random);
            const hud::Scene scene = props::scene(game, layout);

            QSet<QString> keys;
            QList<QRectF> taken;
            for (const hud::Panel &panel : scene.panels) {
                const QByteArray where = "seed " + QByteArray::number(seed) + ", widget "
                                         + panel.widgetId.toUtf8() + ": " + layout;
                QVERIFY2(!keys.contains(panel.key), where);
                keys.insert(panel.key);
                QVERIFY2(QRectF(-1, -1, 1282, 722).contains(panel.box), where);
                // A plate lies beneath others, and a party's own panel around its members'.
                if (panel.texts.isEmpty()
                    || (panel.texts.size() == 1 && panel.texts.first().role == u"more"))
                    continue;
                const QRectF inner = panel.box.adjusted(1, 1, -1, -1);
                QVERIFY2(std::none_of(taken.cbegin(), taken.cend(),
                                      [&](const QRectF &it) { return it.intersects(inner); }),
                         where);
                taken.append(inner);
            }
        }
    }
};

const bool isContainerTestKnown = TestCase::add<ContainerTest>();

#include "containertest.moc"
