#include "output/output.h"
#include "output/scenejson.h"
#include "props.h"

#include <QJsonDocument>

class OverrideTest : public TestCase
{
    Q_OBJECT

    /// Everything that can be overridden, each as "name colour".
    static QStringList partsOf(const hud::View &view)
    {
        QStringList parts;
        const auto add = [&](const QString &name, const hud::Paint &paint) {
            parts.append(name + u' ' + paint.text());
        };
        for (const hud::ActorView &actor : view.sources.first().actors) {
            add(actor.name, actor.healthPaint);
            for (const hud::Meter &meter : actor.meters)
                add(meter.name, {u"plain"_s, meter.segments.last().color});
            for (const hud::Bar &bar : actor.bars.bars)
                add(bar.spec.name, bar.spec.paint);
            for (const hud::EffectEntry &entry : actor.effects.entries)
                add(entry.ui.name, entry.paint());
            if (actor.pet)
                add(actor.pet->name, actor.petPaint);
        }
        return parts;
    }

    static hud::View viewWith(const QByteArray &override)
    {
        ScriptedStream game;
        game.push("{'type':'hello','effectUi':[{'tag':'Status.Fire','kind':'debuff'}]}"
                  "{'actor':'a','name':'Aria','attributes':{'Mana':1},"
                  " 'meters':[{'id':'m1','res':'x/air','name':'Air',"
                  "            'segments':[{'value':1},{'value':0.5}]},"
                  "           {'id':'m2','name':'Food','value':1}],"
                  " 'bars':[{'id':'mp','attribute':'Mana'}],'pet':{'name':'Moss'},"
                  " 'effects':[{'id':'e','tags':['Status.Fire.Big']}]}"
                  "{'actor':'b','name':'Bram','player':'Kim'}");
        return game.view(props::profile("'overrides':[" + override + ']'));
    }

private Q_SLOTS:
    void eachChangesItsTargetAlone_data()
    {
        QTest::addColumn<QString>("what");
        QTest::addColumn<QString>("match");
        QTest::addColumn<QString>("part");
        const auto row = [](const char *what, const char *match, const char *part) {
            QTest::addRow("%s %s", what, match) << what << match << part;
        };
        row("meter", "x/air", "Air plain");
        row("meter", "m2", "Food plain");
        row("bar", "MP", "Mana accent");
        row("effect", "status.fire", "Fire negative");
        row("pet", "moss", "Moss pet");
        row("actor", "b", "Bram health");
        row("actor", "bram", "Bram health");
        row("actor", "kim", "Bram health");
    }
    void eachChangesItsTargetAlone()
    {
        QFETCH(QString, what);
        QFETCH(QString, match);
        QFETCH(QString, part);
        const QStringList plain = partsOf(viewWith({}));
        QVERIFY(plain.contains(part));
        const auto changed = [&](const QString &matching, const QString &change) {
            return partsOf(
                viewWith(u"{'what':'%1','match':'%2',%3}"_s.arg(what, matching, change).toUtf8()));
        };
        const auto plainWith = [&](const QString &instead) {
            QStringList parts = plain;
            parts[parts.indexOf(part)] = instead;
            parts.removeAll(QString());
            return parts;
        };
        QCOMPARE(changed(match, u"'name':'New'"_s), plainWith(u"New "_s + part.section(u' ', 1)));
        QCOMPARE(changed(match, u"'color':'#102030'"_s),
                 plainWith(part.section(u' ', 0, 0) + u" #102030ff"_s));
        QCOMPARE(changed(match, u"'hidden':true"_s), plainWith({}));
        QCOMPARE(changed(u"other"_s, u"'hidden':true"_s), plain);
    }

    void aCardsHealthFollowsTheColourOfItsBar()
    {
        ScriptedStream game;
        game.push("{'attributes':{'Health':1,'MaxHealth':2},'bars':[{'attribute':'Health'}]}");
        const hud::View view = game.view(
            props::profile("'overrides':[{'what':'bar','match':'health','color':'#102030'}]"));
        QCOMPARE(view.sources.first().actors.first().healthPaint.text(), u"#102030ff"_s);
    }

    void aRecolouredMetersSegmentsStayApart()
    {
        const hud::View view = viewWith("{'what':'meter','match':'x/air','color':'#c8c8c8'}");
        const hud::Meter &meter = view.actor(*view.focus)->meters.first();
        QCOMPARE(meter.segments.first().color.value_or(hud::Rgba()).text(), u"#6e6e6eff"_s);
    }

    void theViewSaysWhyItIsHidden()
    {
        const hud::View view = viewWith("{'what':'bar','match':'mp','hidden':true},"
                                        "{'what':'effect','match':'Status.Fire','hidden':true}");
        const hud::ActorView &actor = *view.actor(*view.focus);
        QCOMPARE(actor.bars.hidden, (QList<hud::Hidden>{{u"mp"_s, hud::Hidden::ByProfile}}));
        QCOMPARE(actor.effects.hidden, (QList<hud::Hidden>{{u"e"_s, hud::Hidden::ByProfile}}));
    }

    void aHiddenActorIsNeverTheFocus()
    {
        const QByteArray first = "{'what':'actor','match':'a','hidden':true}";
        QCOMPARE(viewWith(first).focus.value_or(hud::ActorKey()).actor, u"b"_s);
        QVERIFY(!viewWith(first + ",{'what':'actor','match':'b','hidden':true}").focus);
    }

    void namesOnAir_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("hidden");
        QTest::addColumn<QString>("replaced");
        QTest::newRow("a lone name may be the player's") << "'name':'Kim'"
                                                         << "Kim//"
                                                         << "//"
                                                         << "Player 2//";
        QTest::newRow("a player") << "'player':'Kim'"
                                  << "Kim/Kim/"
                                  << "//"
                                  << "Player 2//";
        QTest::newRow("a character is no secret") << "'name':'Axe','player':'Kim'"
                                                  << "Axe/Kim/"
                                                  << "Axe//"
                                                  << "Axe/Player 2/";
        QTest::newRow("unless named after its player") << "'name':'KIM','player':'Kim'"
                                                       << "KIM/Kim/"
                                                       << "//"
                                                       << "Player 2//";
        QTest::newRow("an id may be an account") << "'dead':false"
                                                 << "7656//"
                                                 << "//"
                                                 << "Player 2//";
        QTest::newRow("a pet") << "'pet':{'name':'Moss'}"
                               << "7656//Moss"
                               << "//"
                               << "Player 2//";
        QTest::newRow("names that the user gave") << "'name':'Friend','pet':{'name':'Rex'}"
                                                  << "Pal//Dog"
                                                  << "Pal//Dog"
                                                  << "Pal//Dog";
    }
    void namesOnAir()
    {
        QFETCH(QString, members);
        ScriptedStream game;
        game.push("{'name':'First'} {'actor':'7656'," + members.toUtf8() + '}');
        const auto names = [&](const QByteArray &choice, bool isOnAir = true) -> QString {
            const hud::Profile profile =
                props::profile("'overrides':[{'what':'actor','match':'Friend','name':'Pal'},"
                               "{'what':'pet','match':'Rex','name':'Dog'}],"
                               "'overlay':{'playerNames':'"
                               + choice + "'}");
            const hud::ActorView actor =
                game.view(isOnAir ? hud::onAirProfile(profile) : profile).sources[0].actors[1];
            return actor.name + u'/' + actor.player + u'/' + actor.pet.value_or(hud::Pet()).name;
        };
        QTEST(names("show"), "shown");
        QTEST(names("hide"), "hidden");
        QTEST(names("replace"), "replaced");
        QTEST(names("hide", false), "shown");
    }

    void noHiddenNameReachesAPage()
    {
        ScriptedStream game;
        game.push(props::health(1, "'actor':'secret1','name':'secret2',"
                                   "'pet':{'id':'secret3','name':'secret4','percent':0}"));
        game.push(props::health(1, "'actor':'secret5','name':'Axe','player':'secret6'"));
        const auto sent = [&](const QByteArray &choice) {
            const hud::Profile profile = hud::onAirProfile(props::profile(
                "'alerts':[{'when':'below','actor':'secret2','onAir':true},"
                "{'when':'below','what':'pet','actor':'*','onAir':true}],'overlay':{'playerNames':'"
                + choice + "'}"));
            const hud::View view = game.view(profile);
            const auto alerts = hud::AlertWatcher().update(profile.alerts, game.state(), view);
            hud::Assets assets;
            return QJsonDocument(
                       sceneMessage(hud::buildScene({view, profile, alerts}, {}, {}), assets))
                .toJson();
        };
        QVERIFY(sent("show").contains("secret2: secret4 is low"));
        QVERIFY(sent("replace").contains("Player 1: Pet is low"));
        for (const char *choice : {"hide", "replace"})
            QVERIFY2(!sent(choice).contains("secret"), sent(choice).constData());
    }
};

const bool isOverrideTestKnown = TestCase::add<OverrideTest>();

#include "overridetest.moc"
