#include "dashboard.h"

#include "feeds/feedfiles.h"
#include "support/testcase.h"

#include <QUdpSocket>

class FeedsTest : public TestCase
{
    Q_OBJECT

    static QString textOf(Dashboard &dashboard, const QString &name)
    {
        const QQuickItem *item = dashboard.find(name);
        return item ? item->property("text").toString() : QString();
    }

    static std::optional<hud::ActorView> playedIn(Dashboard &dashboard)
    {
        const hud::View &view = dashboard.session().monitor()->view();
        return view.focus ? std::optional(*view.actor(*view.focus)) : std::nullopt;
    }

    static double numberIn(Dashboard &dashboard, const QString &name)
    {
        const std::optional<hud::ActorView> actor = playedIn(dashboard);
        const hud::Attribute *found = actor ? actor->attributes.find(name) : nullptr;
        return found ? found->value : -1;
    }

private Q_SLOTS:
    void aFeedIsMadeByPickingValues()
    {
        Dashboard dashboard;
        const auto writeState = [&](int hp, const QByteArray &wet) {
            return dashboard.write(u"state.json"_s,
                                   "{'me':{'hp':" + QByteArray::number(hp)
                                       + R"(,'max_hp':80,'a\']..x':7,'zone':'<b>Cave</b>','wet':)"
                                       + wet + "}}");
        };
        QVERIFY(dashboard.click(u"connectGame"_s));
        QVERIFY(dashboard.click(u"makeFeed"_s));
        QVERIFY(dashboard.enter(u"builderAddress"_s, "ftp://127.0.0.1"));
        QVERIFY(textOf(dashboard, u"builderRefusal"_s).contains("expected an address"_L1));
        QVERIFY(dashboard.enter(u"builderAddress"_s, writeState(40, "true").toUtf8()));

        QVERIFY(dashboard.choose(u"role zone"_s, u"Bar"_s));
        QVERIFY(textOf(dashboard, u"builderRefusal"_s).contains("me.zone is not a number"_L1));
        QVERIFY(dashboard.choose(u"role zone"_s, u"Text"_s));
        QVERIFY(dashboard.choose(u"role hp"_s, u"Bar"_s));
        QTRY_COMPARE(textOf(dashboard, u"pickMaximum me.hp"_s), u"me.max_hp"_s);
        QVERIFY(dashboard.choose(u"role wet"_s, u"Effect"_s));
        QVERIFY(dashboard.choose(u"role a\"]..x"_s, u"Number"_s));
        QVERIFY(dashboard.enter(u"pickName me.a\"]..x"_s, "Odd\\"));
        QVERIFY(dashboard.click(u"builderSave"_s));
        QVERIFY(textOf(dashboard, u"builderRefusal"_s).contains("a name"_L1));
        QVERIFY(dashboard.enter(u"builderName"_s, "Elite"));

        QTRY_VERIFY(dashboard.findText(u"Connected: the game is sending."_s));
        QVERIFY2(QFile::exists(Dashboard::configPath(u"feeds/elite-2.lua"_s)), "its id was taken");
        QTRY_COMPARE(numberIn(dashboard, u"Odd\\"_s), 7);
        QCOMPARE(playedIn(dashboard)->health->fraction, 0.5);
        QCOMPARE(playedIn(dashboard)->effects.entries.size(), 1);
        QVERIFY(dashboard.click(u"setupDone"_s));
        QTRY_VERIFY(dashboard.findText(u"<b>Cave</b>"_s));

        dashboard.restart();
        writeState(20, "false");
        QTRY_COMPARE(numberIn(dashboard, u"Health"_s), 20);
        QVERIFY(playedIn(dashboard)->effects.entries.isEmpty());
    }

    void aFeedIsChangedAndRemovedInTheWindow()
    {
        Dashboard dashboard;
        const auto effects = [&] {
            QStringList names;
            for (const hud::EffectEntry &entry :
                 playedIn(dashboard).value_or(hud::ActorView()).effects.entries)
                names.append(entry.ui.name);
            names.sort();
            return names.join(u' ');
        };
        const QString state = dashboard.write(
            u"state.json"_s, "{'hull':4,'heat':9,'place':'Orion','statuses':['Docked']}");
        QVERIFY(dashboard.click(u"connectGame"_s));
        QVERIFY(dashboard.click(u"makeFeed"_s));
        QVERIFY(dashboard.enter(u"builderAddress"_s, state.toUtf8()));
        QVERIFY(dashboard.choose(u"role hull"_s, u"Bar"_s));
        QVERIFY(dashboard.choose(u"role place"_s, u"Text"_s));
        QVERIFY(dashboard.choose(u"role statuses"_s, u"Effect"_s));
        dashboard.press(Qt::Key_Escape);
        QVERIFY(dashboard.enter(u"builderName"_s, "Hauler"));
        QTRY_COMPARE(effects(), u"Docked"_s);

        QVERIFY(dashboard.click(u"editFeed"_s));
        QTRY_COMPARE(textOf(dashboard, u"pickName hull"_s), u"Hull"_s);
        QVERIFY(dashboard.enter(u"builderAddress"_s, "ftp://127.0.0.1"));
        QVERIFY(dashboard.click(u"builderSave"_s));
        QVERIFY(textOf(dashboard, u"builderRefusal"_s).contains("cannot be used"_L1));
        QVERIFY(dashboard.enter(u"builderAddress"_s, " "));
        QVERIFY(dashboard.enter(u"builderAddress"_s, state.toUtf8()));
        QVERIFY(dashboard.choose(u"role heat"_s, u"Number"_s));
        QVERIFY(dashboard.click(u"builderSave"_s));
        QTRY_COMPARE(numberIn(dashboard, u"Heat"_s), 9);
        QCOMPARE(numberIn(dashboard, u"Hull"_s), 4);
        QCOMPARE(dashboard.session().live().state().sources.size(), 1);

        const auto place = [&] {
            return dashboard.session()
                .live()
                .state()
                .sources.first()
                .match->attributes.texts()
                .size();
        };
        QCOMPARE(place(), 1);
        dashboard.write(u"state.json"_s, "{'hull':3,'statuses':['Hot',{'name':'Scanned'}]}");
        QTRY_COMPARE(effects(), u"Hot Scanned"_s);
        QTRY_COMPARE(place(), 0);
        QCOMPARE(numberIn(dashboard, u"Heat"_s), -1);

        const QString path = Dashboard::configPath(u"feeds/hauler.lua"_s);
        QByteArray code = hud::Feed::load(path).file.code;
        QVERIFY(hud::picksIn(code.replace('\n', "\r\n")));
        hud::replaceFile(path, "-- Mine.\n" + code);
        QTRY_VERIFY(!dashboard.find(u"editFeed"_s));

        QVERIFY(dashboard.click(u"removeFeed"_s));
        QTRY_VERIFY(dashboard.find(u"makeFeed"_s) && !dashboard.find(u"game hauler"_s));
        QVERIFY(QFile::exists(path + ".bak"_L1) && !QFile::exists(path));
    }

    void aPetIsPickedAndAnEffectKeepsItsTag()
    {
        Dashboard dashboard;
        const auto tags = [&] {
            QStringList found;
            for (const hud::EffectEntry &entry :
                 playedIn(dashboard).value_or(hud::ActorView()).effects.entries)
                found.append(entry.ui.tag);
            found.sort();
            return found.join(u' ');
        };
        const QString state =
            dashboard.write(u"state.json"_s,
                            "{'buffs':['Haste',{'id':'Poison'}],'wet':1,'wolf':{'hp':9,'max':90}}");
        QVERIFY(dashboard.click(u"connectGame"_s));
        QVERIFY(dashboard.click(u"makeFeed"_s));
        QVERIFY(dashboard.enter(u"builderAddress"_s, state.toUtf8()));
        QVERIFY(dashboard.choose(u"role buffs"_s, u"Effect"_s));
        QVERIFY(dashboard.choose(u"role wet"_s, u"Effect"_s));
        QVERIFY(dashboard.choose(u"role hp"_s, u"Bar"_s));
        QVERIFY(dashboard.choose(u"role hp"_s, u"Pet"_s));
        QTRY_COMPARE(textOf(dashboard, u"pickName wolf.hp"_s), u"Pet"_s);
        QVERIFY(dashboard.enter(u"builderName"_s, "Ember"));
        QTRY_COMPARE(tags(), u"Haste Poison Wet"_s);
        QVERIFY(playedIn(dashboard)->pet);
        QCOMPARE(playedIn(dashboard)->pet->percent, 0.1);

        dashboard.write(u"state.json"_s, "{'buffs':['Poison']}");
        QTRY_VERIFY(!playedIn(dashboard)->pet);
        dashboard.restart();
        QTRY_COMPARE(tags(), u"Poison"_s);
    }

    void aStoredFeedOpensInTheBuilderWhileItsGameIsOff()
    {
        Dashboard dashboard;
        hud::installFeed(QFINDTESTDATA("../e2e/fixtures/feed-1-picked.lua"));
        FeedBuilder &builder = *dashboard.session().setup()->builder();
        QCOMPARE(builder.edit(u"hauler"_s).value(u"name"_s), u"Hauler"_s);
        QCOMPARE(builder.picks()->count(), 3);
        QCOMPARE(builder.picks()->value(0, "maximum"), u"ship.1.max"_s);
        QCOMPARE(builder.save(u"Hauler"_s), u"hauler"_s);

        builder.look({});
        builder.look(dashboard.write(u"state.json"_s, "{'hp':3}"));
        QTRY_VERIFY(builder.hasData());
        builder.setRole(builder.values()->rowAt(0).key, hud::Pick::Number);
        QCOMPARE(builder.save(u"hauler"_s), QString());
        QVERIFY(builder.refusal().contains(u"in the list of games already"));
    }

    void eachKindOfMessageHasItsOwnValues()
    {
        Dashboard dashboard;
        const QByteArray lines =
            "{'type':'hp','value':70,'who':'Ilse'}\n{'type':'ammo','value':12,'hot':true}\n";
        FeedBuilder &builder = *dashboard.session().setup()->builder();
        const QString log =
            dashboard.write(u"game.log"_s, lines + "{'type':'hp','value':60}\nbye\n");
        builder.look(log + ".log"_L1);
        QTRY_VERIFY(builder.status().endsWith(u"no such file yet"));
        builder.look(u'"' + log + u'"');
        QTRY_VERIFY(builder.hasData());
        for (const auto &[path, role] :
             {std::pair(u"hp.value"_s, hud::Pick::Bar), std::pair(u"ammo.hot"_s, hud::Pick::Effect),
              std::pair(u"hp.who"_s, hud::Pick::Name)}) {
            builder.search(path);
            builder.setRole(builder.values()->rowAt(0).key, role);
        }
        QCOMPARE(builder.save(u"Con"_s), u"con"_s);
        QTRY_COMPARE(numberIn(dashboard, u"Health"_s), 60);
        QCOMPARE(playedIn(dashboard)->name, u"Ilse"_s);
        QCOMPARE(playedIn(dashboard)->effects.entries.size(), 1);
    }

    void aDroppedFeedShowsWhatItReadsAndWaits()
    {
        Dashboard dashboard;
        const QString state = dashboard.write(u"state.json"_s, "{'hp':3}");
        const QByteArray code =
            "return { id = 'keep', inputs = { { file = '" + state.toUtf8()
            + "' } }, read = function(data, _, out) out:send { attributes = data } end }";
        dashboard.session().actions()->openOrImport(
            QUrl::fromLocalFile(dashboard.write(u"x.lua"_s, code)));
        QTRY_COMPARE(textOf(dashboard, u"feedReads"_s),
                     "Reads the file "_L1 + QDir::toNativeSeparators(state));
        QVERIFY(dashboard.settle());
        QVERIFY(!playedIn(dashboard));

        QVERIFY(dashboard.click(u"feedPower"_s));
        QTRY_COMPARE(numberIn(dashboard, u"hp"_s), 3);
        hud::replaceFile(Dashboard::configPath(u"feeds/keep.lua"_s), "\nreturn {{");
        QTRY_VERIFY(textOf(dashboard, u"feedProblem"_s).startsWith("keep.lua:2: "_L1));
        QVERIFY(dashboard.click(u"feedPower"_s));
        QTRY_VERIFY(dashboard.session().live().state().sources.first().disconnectedAt);
    }

    void aShippedFeedSaysWhatIsWrong()
    {
        QUdpSocket rival;
        QVERIFY(rival.bind(QHostAddress::LocalHost, 0, QUdpSocket::DontShareAddress));
        const QByteArray port = QByteArray::number(rival.localPort());
        Dashboard dashboard;
        QVERIFY(dashboard.click(u"connectGame"_s));
        QVERIFY(dashboard.click(u"game forza"_s));
        QVERIFY(dashboard.enter(u"feedAddress"_s, "http://127.0.0.1:x"));
        QVERIFY(textOf(dashboard, u"feedProblem"_s).contains("expected an address"_L1));
        QVERIFY(dashboard.enter(u"feedAddress"_s, port));
        QCOMPARE(textOf(dashboard, u"feedReads"_s),
                 "Listens on udp://127.0.0.1:"_L1 + QLatin1StringView(port));
        QVERIFY(dashboard.click(u"feedPower"_s));
        QTRY_VERIFY(textOf(dashboard, u"feedProblem"_s).contains("another program listens"_L1));
        rival.close();
        QTRY_VERIFY(dashboard.findText("Waiting for the game at udp://127.0.0.1:"_L1
                                       + QLatin1StringView(port)));
        QCOMPARE(dashboard.noticeOn(u"feed forza"_s), QString());
    }
};

const bool isFeedsTestKnown = TestCase::add<FeedsTest>();

#include "feedstest.moc"
