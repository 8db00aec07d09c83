#include "props.h"
#include "widgets/textfit.h"

class CharacterTest : public TestCase
{
    Q_OBJECT

    static QByteArray rider(const QByteArray &actor, const QByteArray &moreMeters = {})
    {
        return "{'actor':'" + actor + "','name':'" + actor
               + "','bars':[{'attribute':'Mana','max':10},{'attribute':'Gold'}],"
                 "'attributes':{'Mana':9,'Gold':5},"
                 "'pet':{'name':'Moss','percent':0.5,'conditions':['starving']},"
                 "'meters':[{'id':'h','res':'m/hp','value':0.9},{'id':'s','res':'m/"
                 "stam','value':0.8},"
                 "{'id':'n','res':'m/nrj','value':0.1}"
               + moreMeters + "]}";
    }

    static hud::Scene monitor(const ScriptedStream &game, QSizeF size = {1280, 670},
                              hud::SceneMemory *memory = nullptr)
    {
        return props::scene(game, "'alerts':[]", {hud::Screen::Monitor, size}, memory);
    }

    static hud::Gauge gaugeOf(const hud::Scene &scene, hud::Gauge::Subject subject)
    {
        for (const hud::Panel &panel : scene.panels) {
            for (const hud::GaugePart &part : panel.gauges) {
                if (part.gauge.subject == subject)
                    return part.gauge;
            }
        }
        return {};
    }

private Q_SLOTS:
    void theFocusKeepsItsSlotsAtAnyHeight()
    {
        ScriptedStream game;
        game.push("{'slots':[{'id':'q','name':'Nova'}],'effects':[{'tags':['Haste']}],"
                  "'attributes':{'Health':5,'MaxHealth':9,'Mana':1,'MaxMana':2}}"
                  "{'type':'hello','effectUi':[{'tag':'Haste'}]}");
        for (int height = 110; height < 300; height += 10) {
            const hud::Scene scene = monitor(game, QSizeF(390, height));
            QVERIFY2(props::texts(scene, u"label"_s).contains(u"Nova"), digits(height));
        }
    }

    void anAlertLeavesTheHealthInSight()
    {
        ScriptedStream game;
        game.push(props::health(7, "'name':'Ann'"));
        const hud::Profile profile = props::profile();
        const hud::ViewFrame frame{
            game.view(), profile, {{.key = u"low"_s, .text = u"Back off, now!"_s}}};
        QMap<QString, QRectF> boxes;
        for (const hud::Panel &panel :
             hud::buildScene(frame, {}, {hud::Screen::Monitor, {390, 120}}).panels) {
            for (const hud::TextPart &text : panel.texts)
                boxes.insert(text.role, text.box.translated(panel.box.topLeft()));
        }
        QVERIFY(boxes.contains(u"value"_s) && boxes.contains(u"alert"_s));
        QVERIFY(boxes[u"value"_s].right() < boxes[u"alert"_s].left());
    }

    void aNameIsShortenedFromItsEnd()
    {
        QCOMPARE(hud::tellingWord(u"Dragon Slave"_s, {u"Laguna Blade"_s}), u"Dragon"_s);
        QCOMPARE(hud::tellingWord(u"Power Word Shield"_s, {u"Power Word Life"_s}), u"Shield"_s);
        QCOMPARE(hud::tellingWord(u"The Collector"_s, {}), u"Collector"_s);
    }

    void anotherCharacterShowsMoreAsItsRowGrows()
    {
        ScriptedStream game;
        game.push(rider("Aria") + rider("Bram", ",{'res':'m/häst','value':0.9}"));
        const auto labelsAt = [&](const QByteArray &size) {
            return props::texts(
                props::scene(game, "'widgets':[{'kind':'character','actor':'Bram'," + size + "}]"),
                u"label more"_s);
        };
        QCOMPARE(labelsAt("'width':800,'height':148"), u"Stamina|Energy|Mana|Moss|Horse|Gold"_s);
        QCOMPARE(labelsAt("'width':200,'height':48"), u"+3|Energy|Moss"_s);
    }

    void mountingMovesNoOtherBar_data()
    {
        QTest::addColumn<QByteArray>("meters");
        QTest::addColumn<double>("after");
        QTest::newRow("a horse, at once")
            << QByteArray(",{'res':'m/häst','value':1},{'res':'m/mount','value':1}") << 0.0;
        QTest::newRow("any meters, later")
            << QByteArray(",{'name':'Horse','value':1},{'name':'Mount','value':1}") << 5.0;
    }

    void mountingMovesNoOtherBar()
    {
        QFETCH(QByteArray, meters);
        QFETCH(double, after);
        for (const hud::SceneRequest &request :
             QList<hud::SceneRequest>{{hud::Screen::Monitor, {1280, 670}},
                                      {hud::Screen::Monitor, {480, 280}},
                                      {hud::Screen::Phone},
                                      {hud::Screen::Overlay}}) {
            ScriptedStream game;
            hud::SceneMemory memory;
            game.push(rider("Aria"));
            const hud::Scene afoot = props::scene(game, {}, request, &memory);
            game.wait(after);
            game.push(rider("Aria", meters));
            const hud::Scene mounted = props::scene(game, {}, request, &memory);
            for (const QString &label :
                 {u"Health"_s, u"Stamina"_s, u"Energy"_s, u"Mana"_s, u"Moss"_s}) {
                QVERIFY(!props::boxOf(afoot, label).isEmpty());
                QCOMPARE(props::boxOf(mounted, label), props::boxOf(afoot, label));
            }
            QVERIFY(!props::boxOf(mounted, u"Horse"_s).isEmpty()
                    && !props::boxOf(mounted, u"Mount"_s).isEmpty());
        }
    }

    void segments_data()
    {
        QTest::addColumn<QByteArray>("segments");
        QTest::addColumn<QString>("layers");
        QTest::newRow("longer, of one colour") << QByteArray("{'value':0.55},{'value':0.85}")
                                               << "0.55 health solid, 0.85 health faint";
        QTest::newRow("shorter, of one colour")
            << QByteArray("{'value':0.85},{'value':0.55}") << "0.85 health solid, 0.55 trail half";
        QTest::newRow("of two colours")
            << QByteArray("{'value':0.55},{'value':0.85,'color':'#010203'}")
            << "0.55 health solid, 0.85 #010203ff solid";
    }

    void segments()
    {
        QFETCH(QByteArray, segments);
        ScriptedStream game;
        game.push("{'meters':[{'res':'hp','segments':[" + segments + "]}]}");
        QStringList layers;
        for (const hud::Layer &layer : gaugeOf(monitor(game), hud::Gauge::OfMeter).layers)
            layers << u"%1 %2 %3"_s.arg(layer.fill)
                          .arg(layer.paint.text(),
                               std::array{u"solid"_s, u"faint"_s, u"half"_s}.at(layer.shade));
        QTEST(layers.join(u", "_s), "layers");
    }

    void differentHashesLookDifferent()
    {
        QSet<QString> looks;
        constexpr int Hashes = 50;
        for (int hash = 1; hash <= Hashes; ++hash) {
            ScriptedStream game;
            game.push(filled("{'pet':{'name':'Moss','symbol':?,'skin':?}}",
                             {digits(hash), digits(hash)}));
            const hud::Gauge pet = gaugeOf(monitor(game), hud::Gauge::OfPet);
            QCOMPARE(pet.label, u"Moss"_s);
            looks << pet.badges.value(0).name + pet.badges.value(0).paint.text()
                  << pet.paint.text();
        }
        QCOMPARE(looks.size(), 2 * Hashes);
    }

    void aHashCanBeGivenANameAndAPicture_data()
    {
        QTest::addColumn<QByteArray>("tag");
        for (const char *tag : {"Symbol.0x7BB765F7", "symbol.2075616759", "Symbol.feet_horseshoe"})
            QTest::newRow(tag) << QByteArray(tag);
    }

    void aHashCanBeGivenANameAndAPicture()
    {
        QFETCH(QByteArray, tag);
        ScriptedStream game;
        game.push(
            "{'type':'hello','effectUi':[{'tag':'" + tag
            + "','name':'Snow','icon':'snowflake'}]}"
              "{'pet':{'name':'Moss','symbol':2075616759,'symbol2':'speed','skin':2075616759}}");
        const hud::Gauge pet = gaugeOf(monitor(game), hud::Gauge::OfPet);
        QCOMPARE(pet.label, u"Moss · Snow"_s);
        QCOMPARE(
            (QStringList{pet.icon, pet.badges.value(0).icon, pet.badges.value(1).icon}.join(u' ')),
            u"snowflake snowflake boot"_s);

        const hud::Scene own =
            props::scene(game, "'effectUi':[{'tag':'" + tag + "','name':'Mine','icon':'moon'}]",
                         {hud::Screen::Monitor});
        QCOMPARE(gaugeOf(own, hud::Gauge::OfPet).label, u"Moss · Mine"_s);
        QCOMPARE(gaugeOf(own, hud::Gauge::OfPet).icon, u"moon"_s);
    }

    void aHashWithOnlyAPictureKeepsItsNumberOffTheHud()
    {
        ScriptedStream game;
        game.push("{'pet':{'name':'Moss','skin':2075616759}}");
        const hud::Scene scene = props::scene(
            game, "'effectUi':[{'tag':'Symbol.0x7BB765F7','icon':'moon'}]", {hud::Screen::Monitor});
        QCOMPARE(gaugeOf(scene, hud::Gauge::OfPet).label, u"Moss"_s);
        QCOMPARE(gaugeOf(scene, hud::Gauge::OfPet).icon, u"moon"_s);
    }

    void theBonusHasItsNumber()
    {
        ScriptedStream game;
        game.push("{'pet':{'percent':0.5,'maxHealth':200,'maxBonus':60,'bonusPercent':0.75}}");
        QCOMPARE(props::texts(monitor(game), u"value bonus"_s), u"100 / 200|+45"_s);
    }

    void identicalCreaturesShareARow()
    {
        ScriptedStream game;
        game.push("{'actor':'me'}{'actor':'p1','name':'Axe','player':'Ann'}{'actor':'p2','name':'"
                  "Axe','player':'Bo'}");
        for (int i = 0; i < 12; ++i)
            game.push(props::health(i * 5, filled("'actor':'c?','name':'Rat','dead':?",
                                                  {digits(i), i == 0 ? "true" : "false"})));
        const hud::Scene scene = monitor(game);
        QCOMPARE(props::texts(scene, u"name count value"_s, u"other"_s),
                 u"Axe|Axe|Rat|×12|5 / 100"_s);
        QCOMPARE(scene.panels.last().gauges.size(), 12);
        QCOMPARE(scene.panels.last().actor.actor, u"c1"_s);
    }

    void effectsWithoutIconsAreToldApartByAWord()
    {
        ScriptedStream game;
        game.push("{'type':'hello','effectUi':[{'tag':'A','name':'Sigil of "
                  "Flame'},{'tag':'B','name':'Soul Shards'},"
                  "{'tag':'C','name':'Spirit "
                  "Shards'}]}{'effects':[{'tags':['A']},{'tags':['B']},{'tags':['C']}]}");
        QCOMPARE(props::texts(props::scene(game, {}), u"letters"_s), u"Sigil|Soul|Spirit"_s);
    }

    void nothingLeavesItsPanelAndNoNumberIsCut_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("actors");
        QTest::addColumn<int>("items");
        for (const QSize size : {QSize(320, 200), QSize(480, 280), QSize(390, 790), QSize(844, 340),
                                 QSize(1280, 670), QSize(3840, 2060)}) {
            for (const auto &[actors, items] :
                 {std::pair(1, 1), {1, 60}, {3, 3}, {10, 8}, {40, 3}, {300, 1}})
                QTest::addRow("%dx%d, %d with %d", size.width(), size.height(), actors, items)
                    << size << actors << items;
        }
    }

    void nothingLeavesItsPanelAndNoNumberIsCut()
    {
        QFETCH(QSize, size);
        QFETCH(int, actors);
        QFETCH(int, items);
        ScriptedStream game;
        for (int i = 0; i < actors; ++i)
            game.push(props::manyOfEverything(items, QByteArray::number(i)));
        const hud::Scene scene = monitor(game, size);
        const int counted = props::texts(scene, u"more"_s, u"others"_s).toInt();
        QCOMPARE(props::texts(scene, u"name"_s).count(u'|') + 1 + counted, actors);
        for (const hud::Panel &panel : scene.panels) {
            QVERIFY(QRectF({}, size).contains(panel.box));
            const QRectF inside = QRectF({}, panel.box.size()).adjusted(-2, -2, 2, 2);
            for (const hud::GaugePart &gauge : panel.gauges)
                QVERIFY2(inside.contains(gauge.box), qPrintable(gauge.gauge.label));
            for (const hud::TextPart &text : panel.texts) {
                QVERIFY2(inside.contains(text.box), qPrintable(text.text));
                hud::TextStyle smallest = text.style;
                smallest.size = std::max(smallest.smallest, 8.0);
                QVERIFY2(text.role != u"value"
                             || hud::widthOf(text.text, smallest) <= text.box.width(),
                         qPrintable(text.text));
            }
        }
    }
};

const bool isCharacterTestKnown = TestCase::add<CharacterTest>();

#include "charactertest.moc"
