#include "dashboard.h"
#include "support/scriptedstream.h"
#include "support/testcase.h"

#include <QSignalSpy>

namespace {

bool openSection(Dashboard &dashboard, const QString &section)
{
    return dashboard.click(u"settings"_s) && dashboard.click("section "_L1 + section);
}

bool closeSheet(Dashboard &dashboard)
{
    return dashboard.click(u"closeSheet"_s)
           && QTest::qWaitFor([&] { return !dashboard.find(u"closeSheet"_s); });
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool overwrite(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
}

QString allNotices(Dashboard &dashboard)
{
    QString text;
    for (int row = 0; row < dashboard.session().notices()->count(); ++row)
        text += dashboard.session().notices()->value(row, "message").toString();
    return text;
}

} // namespace

class SettingsTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void oneClickInTheInspectorShowsAHiddenEffect()
    {
        Dashboard dashboard;
        dashboard.push("{'effects':[{'tags':['Status.Wet'],'stacks':3}]}");
        QVERIFY(dashboard.click(u"inspectorTab"_s));
        QVERIFY(dashboard.click(u"show Status.Wet"_s));
        QTRY_COMPARE(dashboard.session().monitor()->focused()->effects()->count(), 1);
        QVERIFY(dashboard.choose(u"setting kind"_s, u"Debuff"_s));
        QVERIFY(dashboard.click(u"setting icon"_s));
        QVERIFY(dashboard.click(u"icon drop"_s));
        const EffectEntryModel *effects = dashboard.session().monitor()->focused()->effects();
        QCOMPARE(effects->value(0, "kind").toString(), u"debuff"_s);
        QCOMPARE(effects->value(0, "iconName").toString(), u"drop"_s);
    }

    void oneClickInTheInspectorGivesAnAttributeItsBar()
    {
        Dashboard dashboard;
        dashboard.push("{'attributes':{'Rage':30,'MaxRage':120}}");
        QVERIFY(dashboard.click(u"inspectorTab"_s));
        QVERIFY(dashboard.click(u"show Rage"_s));
        const AttributeBarModel *bars = dashboard.session().monitor()->focused()->bars();
        QTRY_COMPARE(bars->value(0, "valueText").toString(), u"30 / 120"_s);
        QVERIFY(dashboard.enter(u"setting max"_s, "60"));
        QCOMPARE(bars->value(0, "fill").toDouble(), 0.5);
        QVERIFY(dashboard.click(u"setting color"_s));
        QTRY_VERIFY(dashboard.find(u"swatch mana"_s));
        dashboard.press(Qt::Key_Right);
        dashboard.press(Qt::Key_Return);
        QCOMPARE(bars->value(0, "paint").toString(), u"mana"_s);
        QTRY_VERIFY(!dashboard.find(u"swatch mana"_s));
        QVERIFY(dashboard.click(u"remove Rage"_s));
        QCOMPARE(bars->count(), 0);
    }

    void whatAGameDeclaresIsHiddenRenamedAndRecoloured()
    {
        Dashboard dashboard;
        dashboard.push("{'meters':[{'res':'hp','value':1},{'res':'stam','value':1}]}");
        QTRY_VERIFY(dashboard.findText(u"Stamina"_s));
        QVERIFY(openSection(dashboard, u"names"_s));
        QVERIFY(dashboard.click(u"hide meter stam"_s));
        QVERIFY(dashboard.enter(u"rename meter hp"_s, "Life"));
        QVERIFY(dashboard.click(u"recolor meter hp"_s));
        QVERIFY(dashboard.click(u"swatch #9b7bff"_s));
        MeterListModel *meters = dashboard.session().monitor()->focused()->meters();
        QCOMPARE(meters->count(), 1);
        QCOMPARE(meters->find()->label(), u"Life"_s);
        QCOMPARE(meters->find()->segments()->value(0, "paint").toString(), u"#ff9b7bff"_s);

        QTRY_VERIFY(!dashboard.find(u"swatch #9b7bff"_s));
        QVERIFY(dashboard.click(u"hide meter stam"_s));
        QCOMPARE(meters->count(), 2);
        QCOMPARE(dashboard.profile().overrides.size(), 1);
    }

    void theArrowKeysGoThroughTheSections()
    {
        Dashboard dashboard;
        QVERIFY(dashboard.click(u"settings"_s));
        QTRY_VERIFY(dashboard.find(u"section general"_s));
        for (const auto &[key, section] : {std::pair(Qt::Key_Down, "alerts"),
                                           {Qt::Key_Up, "general"},
                                           {Qt::Key_Up, "profiles"}}) {
            dashboard.press(key);
            const QQuickItem *button = dashboard.find("section "_L1 + QLatin1StringView(section));
            QVERIFY2(button->hasActiveFocus() && button->property("highlighted").toBool(), section);
        }
    }

    void aWrongValueIsRefusedAndSpringsBack()
    {
        Dashboard dashboard;
        QVERIFY(openSection(dashboard, u"effects"_s));
        QVERIFY(dashboard.enter(u"setting remainingUpdateInterval"_s, "900"));
        QVERIFY(allNotices(dashboard).contains("from 0.01 to 60"_L1));
        QCOMPARE(dashboard.find(u"setting remainingUpdateInterval"_s)->property("text"), u"0.25"_s);
        QVERIFY(!dashboard.session().editor()->canUndo());
    }

    void anAlertThatCannotFireSaysWhy()
    {
        Dashboard dashboard;
        dashboard.push("{'type':'hello','bars':[{'attribute':'Rage','max':100}]}"
                       "{'attributes':{'Gold':5,'Rage':1,'Mana':1,'MaxMana':2}}");
        QTRY_VERIFY(dashboard.session().monitor()->focused());
        const auto warning = [&] {
            const QQuickItem *hint = dashboard.find(u"alertWarning"_s);
            return hint ? hint->property("text").toString() : QString();
        };
        QVERIFY(openSection(dashboard, u"alerts"_s));
        QVERIFY(dashboard.click(u"addAlert"_s));
        QVERIFY(dashboard.choose(u"setting what"_s, u"A meter"_s));
        QVERIFY(warning().contains("no meters"_L1));
        QVERIFY(dashboard.choose(u"setting what"_s, u"An attribute"_s));
        for (const char *bounded : {"mana", "Rage"}) {
            QVERIFY(dashboard.enter(u"setting match"_s, bounded));
            QCOMPARE(warning(), QString());
        }
        QVERIFY(dashboard.enter(u"setting match"_s, "Gold"));
        QVERIFY(warning().startsWith("Gold has no maximum"_L1));
        QVERIFY(dashboard.click(u"setting percent"_s));
        QCOMPARE(warning(), QString());

        QVERIFY(dashboard.choose(u"setting when"_s, u"A value is over"_s));
        QCOMPARE(dashboard.profile().alerts.last().match, u"Gold"_s);
        QVERIFY(dashboard.choose(u"setting when"_s, u"An effect is lost"_s));
        QVERIFY(warning().startsWith("Until you choose one"_L1));
    }

    void twoAlertsWithTheSameWordsShowOnce()
    {
        Dashboard dashboard;
        dashboard.session().editor()->addAlert();
        const QSignalSpy alerted(dashboard.session().monitor(), &HudModel::alerted);
        dashboard.push("{'attributes':{'MaxHealth':100,'Health':1}}");
        QTRY_COMPARE(alerted.size(), 2);
        const QList<QQuickItem *> items = dashboard.visibleItems();
        QCOMPARE(std::count_if(items.begin(), items.end(),
                               [](const QQuickItem *it) { return it->objectName() == u"alert"; }),
                 1);
    }

    void aLongSuggestionIsShownWhole()
    {
        const QString tag = u"Dota.Cooldown.lina_light_strike_array"_s;
        Dashboard dashboard;
        dashboard.push("{'effects':[{'tags':['" + tag.toUtf8() + "']}]}");
        QTRY_VERIFY(dashboard.session().monitor()->focused());
        QVERIFY(openSection(dashboard, u"alerts"_s));
        QVERIFY(dashboard.click(u"addAlert"_s));
        QVERIFY(dashboard.choose(u"setting when"_s, u"An effect is lost"_s));
        QVERIFY(dashboard.click(u"suggest match"_s));
        QTRY_VERIFY(dashboard.findText(tag));
        QTRY_VERIFY(!dashboard.findText(tag)->property("truncated").toBool());
    }

    void aValueThatHoversAlertsOnce()
    {
        Dashboard dashboard(Dashboard::Animated);
        dashboard.session().editor()->set(u"alerts/0/cooldown"_s, 0);
        const QSignalSpy alerted(dashboard.session().monitor(), &HudModel::alerted);
        const auto pushHealth = [&](int health) {
            dashboard.push("{'attributes':{'MaxHealth':100,'Health':" + QByteArray::number(health)
                           + "}}");
            return QTest::qWaitFor([&] { return dashboard.findText(u"%1 / 100"_s.arg(health)); });
        };
        QVERIFY(pushHealth(80));
        QVERIFY(pushHealth(24));
        QTRY_VERIFY(dashboard.find(u"alertFlash"_s));
        for (const int health : {26, 23, 27, 24, 29, 22})
            QVERIFY(pushHealth(health));
        QCOMPARE(alerted.size(), 1);
        QVERIFY(dashboard.findText(u"Health is low"_s));
        QVERIFY(dashboard.settle());

        QVERIFY(pushHealth(60));
        QVERIFY(!dashboard.findText(u"Health is low"_s));
        QVERIFY(pushHealth(10));
        QCOMPARE(alerted.size(), 2);
    }

    void aProfileFollowsItsGameUntilTheUserChooses()
    {
        Dashboard dashboard;
        Profiles *profiles = dashboard.session().profiles();
        dashboard.push("{'source':'moba','name':'A'}");
        QTRY_VERIFY(dashboard.findText(u"A"_s));
        QVERIFY(openSection(dashboard, u"profiles"_s));
        QVERIFY(dashboard.click(u"newProfile"_s));
        QVERIFY(dashboard.enter(u"profileName"_s, "Arena"));
        QVERIFY(dashboard.click(u"claim moba"_s));
        QVERIFY(dashboard.choose(u"profileChoice"_s, u"Default"_s));
        QCOMPARE(profiles->names(), (QStringList{u"Arena"_s, u"Default"_s}));
        QCOMPARE(profiles->active(), u"Default"_s);

        dashboard.restart();
        profiles = dashboard.session().profiles();
        QCOMPARE(profiles->active(), u"Default"_s);
        dashboard.push("{'source':'moba','name':'A'}");
        QTRY_COMPARE(profiles->active(), u"Arena"_s);
    }

    void aColourMayBeTypedWithoutItsSign()
    {
        Dashboard dashboard;
        QVERIFY(openSection(dashboard, u"theme"_s) && dashboard.click(u"color background"_s));
        QVERIFY(dashboard.enter(u"colorField"_s, "A3b1c4"));
        QTRY_COMPARE(dashboard.window().color(), QColor(0xa3b1c4));
    }

    void aThemeIsChosenChangedAndSavedAsTheUsersOwn()
    {
        Dashboard dashboard;
        QVERIFY(openSection(dashboard, u"theme"_s));
        QVERIFY(dashboard.choose(u"setting theme"_s, u"Light"_s));
        QCOMPARE_GT(dashboard.window().color().lightness(), 200);
        QVERIFY(dashboard.click(u"color background"_s));
        QVERIFY(dashboard.click(u"swatch #a3b1c4"_s));
        QTRY_VERIFY(!dashboard.find(u"swatch #a3b1c4"_s));
        QVERIFY(dashboard.enter(u"themeName"_s, "Fog"));
        QCOMPARE(dashboard.profile().theme, u"Fog"_s);
        QVERIFY(dashboard.profile().colors.isEmpty());

        dashboard.restart();
        QCOMPARE(dashboard.window().color(), QColor(0xa3b1c4));
    }

    void anUnreadableProfileIsReportedAndNeverWrittenTo_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("place");
        QTest::newRow("cut short")
            << "{'format': 1,\n 'theme': 'li"_ba << u"Default.json: line 2"_s;
        QTest::newRow("newer") << "{'format': 4}"_ba
                               << u"Default.json: format: 4 is from a newer"_s;
        QTest::newRow("wrong value") << "{'format':1,'widgets':[{'kind':'pet','scale':'big'}]}"_ba
                                     << u"Default.json: widgets[0].scale: expected a number"_s;
    }

    void anUnreadableProfileIsReportedAndNeverWrittenTo()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, place);
        Dashboard dashboard;
        dashboard.session().editor()->set(u"theme"_s, u"light"_s);
        const QString path = Dashboard::configPath(u"profiles/Default.json"_s);
        QVERIFY(overwrite(path, json(text)));
        QTRY_VERIFY2(allNotices(dashboard).contains(place), qPrintable(allNotices(dashboard)));

        dashboard.restart();
        QVERIFY(allNotices(dashboard).contains(place));
        QCOMPARE(dashboard.profile().theme, u"light"_s);
        dashboard.session().editor()->set(u"overlay/delay"_s, 3);
        QCOMPARE(contentOf(path), json(text));

        dashboard.restart();
        QCOMPARE(dashboard.session().profiles()->active(), u"Default recovered"_s);
        QCOMPARE(dashboard.profile().theme, u"light"_s);
        QCOMPARE(dashboard.profile().overlay.delay, std::chrono::seconds(3));
    }

    void aMisspeltKeyIsReportedUntilItIsMended()
    {
        Dashboard dashboard;
        const QString path = Dashboard::configPath(u"profiles/Default.json"_s);
        QVERIFY(overwrite(path, json("{'format':1,'theme':'light','overlay':{'dealy':3}}")));
        QTRY_VERIFY(allNotices(dashboard).contains("Default.json: overlay.dealy: "_L1));
        QCOMPARE(dashboard.profile().theme, u"light"_s);
        QVERIFY(overwrite(path, json("{'format':1,'overlay':{'delay':3}}")));
        QTRY_COMPARE(allNotices(dashboard), QString());

        QVERIFY(overwrite(Dashboard::configPath(u"themes/Mine.json"_s),
                          json("{'format':1,'Base':'light'}")));
        QTRY_VERIFY(allNotices(dashboard).contains("Did you mean \"base\"?"_L1));
    }

    void anEditKeepsWhatThisVersionDoesNotKnow()
    {
        Dashboard dashboard;
        const QString path = Dashboard::configPath(u"profiles/Default.json"_s);
        QVERIFY(overwrite(path,
                          json("{'format':1,'note':'mine','widgets':[{'kind':'pet','glow':7}]}")));
        QTRY_COMPARE(dashboard.profile().layout(hud::Screen::Overlay).widgets.size(), 1);
        QVERIFY(dashboard.click(u"layoutTab"_s));
        QVERIFY(dashboard.drag(u"frame #1"_s, {80, -80}));
        QVERIFY(contentOf(path).contains("\"offset\""));
        QVERIFY(contentOf(path).contains("\"note\": \"mine\""));
        QVERIFY(contentOf(path).contains("\"glow\": 7"));
    }

    void anExportReplacesNoFileAndImportsAsItWas()
    {
        Dashboard dashboard;
        dashboard.session().editor()->set(u"widgets/0/scale"_s, 2);
        QVERIFY(openSection(dashboard, u"profiles"_s));
        QVERIFY(dashboard.click(u"exportProfile"_s));
        QVERIFY(dashboard.click(u"exportProfile"_s));
        const QString second = Recordings::folder().toLocalFile() + "/Default 2.json"_L1;
        QVERIFY(allNotices(dashboard).contains(QDir::toNativeSeparators(second)));
        dashboard.session().manager()->importFile(QUrl::fromLocalFile(second));
        QVERIFY(dashboard.session().profiles()->library().profile(u"Default 2"_s)
                == dashboard.profile());
    }

    void aPictureBecomesAnIcon()
    {
        Dashboard dashboard;
        QImage picture(600, 300, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        QVERIFY(picture.save(dashboard.path(u"flame.png"_s)));
        ProfileManager *manager = dashboard.session().manager();
        QCOMPARE(manager->addIcon(QUrl::fromLocalFile(dashboard.path(u"flame.png"_s))),
                 u"flame 2"_s);
        dashboard.push("{'type':'hello','effectUi':[{'tag':'T','icon':'flame "
                       "2'}]}{'effects':[{'tags':['T']}]}");
        QTRY_VERIFY(dashboard.session().monitor()->focused());
        QCOMPARE(dashboard.session().monitor()->focused()->effects()->value(0, "iconName"),
                 u"flame 2"_s);

        manager->exportActive();
        QVERIFY(!allNotices(dashboard).contains("icons"_L1));
        dashboard.session().editor()->set(u"effectUi/0/icon"_s, u"flame 2"_s);
        manager->exportActive();
        QVERIFY(allNotices(dashboard).endsWith("with it: flame 2.png"_L1));

        QCOMPARE(manager->addIcon(QUrl::fromLocalFile(dashboard.write(u"x.png"_s, "text"))), u""_s);
        QVERIFY(allNotices(dashboard).contains("x.png is no picture"_L1));
    }

    void theConsolesStandInIsNamedInTheUsersLanguage()
    {
        Dashboard dashboard;
        dashboard.session().preferences()->setLanguage(u"de"_s);
        dashboard.inspector().commands()->run(u"apply Burning"_s);
        QTRY_VERIFY(dashboard.findText(u"Konsole"_s));
    }

    void theLanguageChangesAtOnceAndNeverReachesAFile()
    {
        Dashboard dashboard;
        dashboard.push("{'attributes':{'Health':1234,'MaxHealth':5000}}");
        QTRY_VERIFY(dashboard.findText(u"1,234 / 5,000"_s));
        QVERIFY(dashboard.click(u"settings"_s));
        QVERIFY(dashboard.choose(u"language"_s, u"Deutsch"_s));
        QTRY_VERIFY(dashboard.findText(u"Einstellungen"_s));
        QTRY_VERIFY(dashboard.findText(u"1.234 / 5.000"_s));
        QVERIFY(!dashboard.findText(u"Health"_s));

        QVERIFY(dashboard.click(u"section effects"_s));
        QVERIFY(dashboard.enter(u"setting remainingUpdateInterval"_s, "0,5"));
        QVERIFY(contentOf(Dashboard::configPath(u"profiles/Default.json"_s))
                    .contains("\"remainingUpdateInterval\": 0.5,"));
        QVERIFY(closeSheet(dashboard));
        dashboard.restart();
        QCOMPARE(dashboard.session().profiles()->library().language, u"de"_s);
    }
};

const bool isSettingsTestKnown = TestCase::add<SettingsTest>();

#include "settingstest.moc"
