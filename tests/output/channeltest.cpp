#include "output/channel.h"
#include "output/wholeview.h"
#include "props.h"

#include <QSignalSpy>

class ChannelTest : public TestCase
{
    Q_OBJECT

    /// Notes each name that a channel puts on air, as a page would see them.
    struct Audience
    {
        Audience(hud::Studio &studio, const hud::ChannelOptions &options = {})
            : channel(studio, options)
        {
            connect(&channel, &hud::Channel::changed, &channel, [this] { look(); });
            look();
        }

        QString name() const
        {
            for (const hud::PlacedWidget &placed : channel.overlayScene().widgets) {
                if (placed.widget.kind == hud::WidgetKind::Name)
                    return placed.panel.heading.name;
            }
            return {};
        }

        void look()
        {
            ++looks;
            if (!name().isEmpty() && !names.endsWith(name()))
                names.append(name());
        }

        hud::Channel channel;
        QStringList names;
        int looks = 0;
    };

    static constexpr auto Discreet = "'sources':['b'],'overlay':{'playerNames':'replace'}";

private Q_SLOTS:
    void profile_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("asked");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<int>("width");
        QTest::newRow("the chosen one") << "a"
                                        << ""
                                        << "" << 1000;
        QTest::newRow("the source's") << "b"
                                      << ""
                                      << "" << 2000;
        QTest::newRow("the one asked for, in any case") << "b"
                                                        << "OTHER"
                                                        << "" << 3000;
        QTest::newRow("an unknown one") << "b"
                                        << "Nope"
                                        << "" << 2000;
        QTest::newRow("switching is off") << "b"
                                          << ""
                                          << "off" << 1000;
        QTest::newRow("the user has chosen since") << "b"
                                                   << ""
                                                   << "by hand" << 1000;
        QTest::newRow("the chosen one names the source too") << "c"
                                                             << ""
                                                             << "" << 1000;
    }
    void profile()
    {
        QFETCH(QString, source);
        QFETCH(QString, asked);
        QFETCH(QString, setting);
        QFETCH(int, width);
        hud::Library library =
            props::library({{u"Default"_s, "'overlay':{'width':1000},'sources':['c']"},
                            {u"Arena"_s, "'overlay':{'width':2000},'sources':['b','c']"},
                            {u"Other"_s, "'overlay':{'width':3000}"}});
        library.switchesBySource = setting != u"off";
        if (setting == u"by hand")
            library.chosenFor = {source};
        for (const auto page : {hud::ChannelOptions::Overlay, hud::ChannelOptions::Monitor}) {
            ScriptedFeed game;
            hud::Studio studio(game, library);
            hud::Channel early(studio, {page, asked});
            game.push(props::health(50, "'source':'" + source.toUtf8() + '\''));
            hud::Channel late(studio, {page, asked});
            QCOMPARE(late.look().overlay.size.width(), width);
            QTRY_COMPARE(early.look().overlay.size.width(), width);
        }
    }

    void noOtherProfileStandsInOnAirForOneThatIsGone()
    {
        ScriptedFeed game;
        hud::Studio studio(game, props::library({{u"Safe"_s, "'overlay':{'playerNames':'hide'}"}}));
        const QSignalSpy missed(&studio, &hud::Studio::profileMissed);
        game.push(props::health(50));
        const hud::Channel channel(studio, {.profile = u"Safe"_s});
        QVERIFY(channel.overlayScene().hasCharacter);

        for (int edit = 0; edit < 2; ++edit)
            studio.setLibrary(props::library({{u"Renamed"_s, "'overlay':{'playerNames':'hide'}"}}));
        QVERIFY(channel.overlayScene().widgets.isEmpty());
        QCOMPARE(missed.size(), 1);
        QCOMPARE(missed.first().first().toString(), u"Safe"_s);
    }

    void aThemeThatIsAskedForReplacesTheProfilesColours()
    {
        ScriptedFeed game;
        hud::Studio studio(
            game, props::library({{u"Default"_s, "'theme':'light','colors':{'text':'#010203'}"}}));
        const auto colors = [&](const QString &theme) {
            return hud::Channel(studio, {.theme = theme}).look().colors;
        };
        hud::Colors own = hud::builtInTheme(u"light"_s);
        own[u"text"_s] = {1, 2, 3};
        QCOMPARE(colors({}), own);
        QCOMPARE(colors(u"unknown"_s), own);
        QCOMPARE(colors(u"dark"_s), hud::builtInTheme(u"dark"_s));
    }

    void actorAndSource_data()
    {
        QTest::addColumn<QString>("sent");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("actor");
        QTest::addColumn<QString>("name");
        QTest::newRow("the game's focus") << ""
                                          << ""
                                          << ""
                                          << "Aria";
        QTest::newRow("the one that was sent") << "2"
                                               << ""
                                               << ""
                                               << "Bram";
        QTest::newRow("the one asked for") << "2"
                                           << ""
                                           << "cato"
                                           << "Cato";
        QTest::newRow("one who is not there") << ""
                                              << ""
                                              << "Dara"
                                              << "Aria";
        QTest::newRow("another source, whatever was sent") << "2"
                                                           << "b"
                                                           << ""
                                                           << "Dara";
        QTest::newRow("a source that is not there") << ""
                                                    << "c"
                                                    << ""
                                                    << "";
    }
    void actorAndSource()
    {
        QFETCH(QString, sent);
        QFETCH(QString, source);
        QFETCH(QString, actor);
        ScriptedFeed games;
        games.push("{'source':'a','actor':1,'name':'Aria'} {'actor':2,'name':'Bram'}"
                   "{'actor':3,'name':'Cato'}"
                   "{'source':'b','actor':1,'name':'Dara'} {'actor':2,'name':'Edda'}");
        hud::Studio studio(games, {});
        studio.setChoice({.actor = sent});
        QTEST(Audience(studio, {.source = source, .actor = actor}).name(), "name");
    }

    void anEditIsOneChange()
    {
        ScriptedFeed game;
        game.push("{'source':'b','name':'Kim'}");
        hud::Studio studio(game, {});
        const Audience audience(studio);
        studio.setLibrary(props::library({{u"Discreet"_s, Discreet}}));
        QCOMPARE(audience.names, (QStringList{u"Kim"_s, u"Player 1"_s}));
        QCOMPARE(audience.looks, 2);
    }

    void aNewSourceIsNeverSeenUnderAnotherProfile()
    {
        ScriptedFeed game;
        hud::Studio studio(game, props::library({{u"Discreet"_s, Discreet}}));
        Audience audience(studio);
        game.push("{'source':'b','name':'Kim'}");
        // A page that was held up looks whenever it is ready again.
        game.wait(0);
        QVERIFY(QTest::qWaitFor([&] {
            audience.look();
            return !audience.names.isEmpty();
        }));
        QCOMPARE(audience.names, QStringList{u"Player 1"_s});
    }

    void norIsTheGameAfterAReplay()
    {
        ScriptedFeed game;
        ScriptedFeed replay;
        game.push("{'source':'b','name':'Kim'}");
        replay.push("{'source':'a','name':'Aria'}");
        hud::Studio studio(game, props::library({{u"Discreet"_s, Discreet}}));
        const Audience audience(studio);
        studio.setReplay(&replay);
        studio.setChoice({.showsReplay = true});
        studio.setChoice({});
        QCOMPARE(audience.names, (QStringList{u"Player 1"_s, u"Aria"_s, u"Player 1"_s}));
    }

    void aDelayedSourceIsNeverSeenEarly()
    {
        ScriptedFeed games;
        games.push("{'source':'a','name':'Aria'}");
        hud::Studio studio(
            games, props::library({{u"Ranked"_s, "'sources':['b'],'overlay':{'delay':30}"}}));
        const Audience audience(studio);
        games.wait(60);
        games.push("{'source':'a','type':'reset'} {'source':'b','name':'Bram'}");
        for (int second = 0; second < 4; ++second) {
            games.wait(1);
            studio.setLibrary(studio.library());
        }
        QCOMPARE(audience.names, QStringList{u"Aria"_s});
        games.wait(26);
        QTRY_COMPARE(audience.names, (QStringList{u"Aria"_s, u"Bram"_s}));
    }

    void aSourceThatIsGoneKeepsItsProfileThroughTheDelay()
    {
        ScriptedFeed game;
        hud::Studio studio(
            game,
            props::library({{u"Ranked"_s, "'sources':['b'],"
                                          "'overlay':{'delay':30,'playerNames':'replace'}"}}));
        game.push("{'source':'b','name':'Kim'}");
        game.wait(60);
        const Audience audience(studio);
        game.push("{'type':'reset'}");
        game.wait(29);
        studio.setLibrary(studio.library());
        QCOMPARE(audience.name(), u"Player 1"_s);
        game.wait(1);
        QTRY_COMPARE(audience.name(), QString());
        QCOMPARE(audience.names, QStringList{u"Player 1"_s});
    }

    void thePhoneIsNotOnAir()
    {
        ScriptedFeed game;
        ScriptedFeed replay;
        hud::Studio studio(
            game, props::library({{u"Default"_s, "'overlay':{'delay':30,'playerNames':'hide'}"}}));
        game.push(props::health(1, "'name':'Kim'") + "{'actor':'b','name':'Bram'}");
        hud::Channel phone(studio, {hud::ChannelOptions::Monitor});
        const auto focus = [&] {
            return phone.monitorScene().focus.value_or(hud::Panel()).heading.name;
        };
        QCOMPARE(focus(), u"Kim"_s);
        QCOMPARE(phone.monitorScene().alerts.size(), 1);

        phone.follow(phone.monitorScene().others.value(0).key());
        QCOMPARE(focus(), u"Bram"_s);
        QVERIFY(phone.monitorScene().isPinned);
        phone.follow({});
        QCOMPARE(focus(), u"Kim"_s);

        replay.push("{'name':'Aria'}");
        studio.setReplay(&replay);
        QCOMPARE(focus(), u"Aria"_s);
        QCOMPARE(phone.monitorScene().sources.value(0).status, u"replay"_s);
    }

    void aPhoneCanKeepToOneSource()
    {
        ScriptedFeed game;
        ScriptedFeed replay;
        hud::Studio studio(
            game, props::library({{u"Default"_s, "'overlay':{'delay':30,'playerNames':'hide'}"}}));
        game.push("{'source':'a','name':'Aria'}{'source':'b','name':'Kim'}");
        replay.push("{'source':'b','name':'Earlier'}");
        studio.setReplay(&replay);
        const hud::Channel phone(studio, {.page = hud::ChannelOptions::Monitor, .source = u"b"_s});
        const hud::MonitorScene scene = phone.monitorScene();
        QCOMPARE(scene.focus.value_or(hud::Panel()).heading.name, u"Kim"_s);
        QVERIFY(scene.others.isEmpty());
        QCOMPARE(scene.sources.size(), 1);
        QCOMPARE(scene.sources.first().status, u"live"_s);
    }

    void aPageThatOpensHearsNoOldAlert()
    {
        ScriptedFeed game;
        game.push(props::health(40));
        hud::Studio studio(
            game, props::library({{u"Own"_s, "'sources':['game'],"
                                             "'alerts':[{'when':'below','threshold':50}]"}}));
        const hud::Channel phone(studio, {hud::ChannelOptions::Monitor});
        QCOMPARE(phone.monitorScene().alerts.size(), 1);
        QCOMPARE(phone.monitorScene().alerts.first().serial, 0);
    }

    void theWholeViewHasEachSourceUnderItsOwnProfile()
    {
        ScriptedFeed games;
        ScriptedFeed replay;
        games.push("{'source':'a','name':'Kim'} {'source':'b','name':'Kim'}");
        replay.push("{'source':'b','name':'Kim'}");
        hud::Studio studio(games,
                           props::library({{u"B"_s, "'sources':['b'],'overrides':[{'what':'actor',"
                                                    "'match':'Kim','name':'Pal'}]"}}));
        studio.setReplay(&replay);
        QStringList seen;
        for (const hud::SourceView &source : wholeView(studio).sources)
            seen << source.actors.value(0).name + (source.isReplay ? u" again"_s : QString());
        QCOMPARE(seen, (QStringList{u"Kim"_s, u"Pal"_s, u"Pal again"_s}));
    }
};

const bool isChannelTestKnown = TestCase::add<ChannelTest>();

#include "channeltest.moc"
