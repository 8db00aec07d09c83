#include "profiles/profilejson.h"
#include "hud/widgetkinds.h"
#include "profiles/document.h"
#include "props.h"
#include "protocol/spelling.h"

#include <QRegularExpression>
#include <QStringEncoder>

class ProfileJsonTest : public TestCase
{
    Q_OBJECT

    /// Every field, and none at its default.
    static QJsonObject everything()
    {
        const QByteArray look =
            "'look':{'font':'F','weight':'bold','textColor':'#01010101','fill':'#02020202',"
            "'gradient':'#03030303','picture':'P','corner':1,'slant':-2,'border':3,"
            "'borderColor':'#04040404'},";
        const QByteArray widget = "{" + look
                                  + "'when':{'is':'event','match':'M','threshold':1.5,"
                                    "'text':'T','seconds':2.5,'not':true},'id':";
        const QByteArray team =
            "{'name':'N','logo':'L','color':'#05050505','wins':2,'players':['P']}";
        return props::object(
            "{'type':'profile','format':3,'remainingUpdateInterval':0.5,'timeStyle':'clock',"
            "'theme':'light','colors':{'text':'#01020304'},'sources':['s'],'scripts':['a.lua'],"
            "'effectUi':[{'tag':'A.B','name':'N','description':'D','icon':'flame','kind':'buff',"
            "  "
            "'priority':2,'showStacks':false,'showRemaining':false,'showElapsed':true,'timeStyle':'"
            "tenths'}],"
            "'bars':[{'id':'b','attribute':'Mana','max':'Most','name':'N','icon':'drop',"
            "  'color':'mana','priority':3,'hideWithoutAttribute':false},"
            "  {'id':'c','attribute':'Air','max':7.5,'name':'O','icon':'','color':'#11223344',"
            "  'priority':-1,'hideWithoutAttribute':true}],"
            "'overrides':[{'what':'pet','match':'M','hidden':true,'pinned':true,'name':'N','color':"
            "'#0a0b0c0d'}],"
            "'alerts':[{'id':'a','enabled':false,'when':'above','what':'attribute','match':'M',"
            "  'actor':'*','threshold':-3.5,'percent':false,'hysteresis':2,'cooldown':1.5,"
            "  'text':'T','flash':false,'sound':'chime','notify':true,'onAir':true,"
            "  'source':'s','every':30,'role':'by','seconds':9,'vibrate':false,'speak':true,"
            "  'mark':true,'webhook':'W','widget':'w','screen':'phone','conditions':[{'is':'ready',"
            "  'match':'M','threshold':1.5,'text':'T','seconds':2.5,'not':true,'or':true}]}],"
            "'outsideActions':false,'timers':[{'id':'t','name':'N','icon':'I','source':'s',"
            "  'by':'clock','at':-5,'every':60,'seconds':7,'chime':true}],"
            "'widgets':["
            + widget
            + "'w','kind':'party','style':'number','enabled':false,"
              "  'anchor':[0.5,1],'offset':[-4,9],'width':123,'scale':1.5,'actor':'A','group':'G',"
              "  'limit':7,'plate':false,'parent':'r','height':50,'grow':2},"
              "  "
            + widget
            + "'r','kind':'grid','enabled':true,'anchor':[0,1],'offset':[1,2],'width':99,"
              "  'height':7,'scale':2,'grow':1,'parent':'','actor':'B','group':'H','limit':200,"
              "  'gap':3,'columns':2,'plate':true,'repeat':true}],"
              "'monitor':{"
            + look + "'width':800,'height':600,'theme':'dark','widgets':[" + widget
            + "'n','kind':'"
              "alerts',"
              "  'enabled':true,'anchor':[0,0],'offset':[3,4],'width':77,'height':0,'scale':1,"
              "  'grow':0,'parent':'','plate':false}]},"
              "'phone':{"
            + look + "'width':400,'height':900,'theme':'color-blind','widgets':[" + widget
            + "'p',"
              "  "
              "'kind':'alerts','enabled':false,'anchor':[1,1],'offset':[0,0],'width':88,'height':9,"
              "  'scale':1,'grow':0,'parent':'','plate':true}]},"
              "'overlay':{"
            + look
            + "'theme':'dark','width':1920,'height':1080,'opacity':0.9,'backgroundOpacity'"
              ":0.1,"
              "  'keyColor':'#00ff00ff','hideWhenStale':true,'frameCap':60,'delay':2.5,"
              "  'playerNames':'replace','preset':'raid'},"
              "'match':{'title':'T','bestOf':3,'players':[{'match':'M','name':'N','photo':'P'}],'"
              "left':"
            + team + ",'right':" + team + ",'savedTeams':[" + team + "]}}");
    }

    static QString refusalOf(const QJsonValue &document)
    {
        return props::refusalOf([&] { hud::readProfile(document.toObject()); });
    }

    static QString refusalOfText(const QByteArray &text)
    {
        return props::refusalOf([&] { hud::parseDocument(text); });
    }

    /// The path of each value that is neither an object nor a list.
    static QStringList leavesOf(const QJsonValue &value, const QString &path = {})
    {
        QStringList steps = value.toObject().keys();
        for (qsizetype i = 0; i < value.toArray().size(); ++i)
            steps.append(QString::number(i));
        QStringList leaves;
        for (const QString &step : steps)
            leaves += leavesOf(hud::valueAt(value, step), path + u'/' + step);
        return steps.isEmpty() ? QStringList{path.mid(1)} : leaves;
    }

private Q_SLOTS:
    void everyFieldSurvives()
    {
        const QJsonObject saved = hud::writeProfile(hud::readProfile(everything()));
        QCOMPARE(hud::parseDocument(hud::documentText(saved)), everything());
        QCOMPARE(hud::readProfile(hud::writeProfile({})), hud::Profile());
    }

    void whatIsLeftOutHasItsDefault()
    {
        QCOMPARE(props::profile("'overlay':{},'widgets':null"), hud::Profile());
        const hud::Profile profile = props::profile(
            "'alerts':[{'when':'below'}],'widgets':[{'id':'effects','kind':'effects'}]");
        QCOMPARE(profile.alerts, QList{hud::AlertRule{.id = u"#1"_s}});
        QCOMPARE(profile.layout(hud::Screen::Overlay).widgets,
                 QList{hud::standardWidget(u"effects"_s)});

        const hud::Profile bare = props::profile("'alerts':[],'widgets':[],'effectUi':[]");
        QVERIFY(bare.alerts.isEmpty() && bare.layout(hud::Screen::Overlay).widgets.isEmpty());
        QVERIFY(bare.effectUi.entries().isEmpty());
    }

    void theDefaultsAreTheStatusHuds()
    {
        const auto effects = hud::standardWidget(u"effects"_s);
        const auto bars = hud::standardWidget(u"bars"_s);
        QCOMPARE((QList{effects.anchor, effects.offset, bars.anchor, bars.offset}),
                 (QList<QPointF>{{0, 0}, {32, 32}, {0, 1}, {32, 150}}));
        QCOMPARE(bars.width, 220);
        QCOMPARE(hud::toSeconds(hud::Profile().countdownInterval), 0.25);
        const QList<hud::Widget> shown = hud::Layout::standard(hud::Screen::Overlay).widgets;
        QVERIFY(shown.contains(bars));
        QCOMPARE(hud::findById(shown, effects.id)->offset, effects.offset);
    }

    void unknownFieldsAreKept()
    {
        QJsonValue document = everything();
        for (const char *place : {"", "overlay/", "effectUi/0/", "bars/1/", "overrides/0/",
                                  "alerts/0/", "widgets/0/"}) {
            document = hud::withValueAt(document, QString::fromLatin1(place) + u"later"_s,
                                        props::object("{'a':[1,{'b':null}]}"));
        }
        QCOMPARE(leavesOf(document).filter(u"later/a/1/b"_s).size(), 7);
        QCOMPARE(hud::completeProfile(document.toObject()), document.toObject());

        QJsonObject filledIn = hud::writeProfile({});
        filledIn["later"_L1] = 1;
        QCOMPARE(hud::completeProfile(props::object("{'format':1,'later':1}")), filledIn);
    }

    void aWrongTypeAnywhereNamesItsPlace()
    {
        const QStringList leaves = leavesOf(everything());
        QCOMPARE_GT(leaves.size(), 70);
        for (const QString &path : leaves) {
            const QString place = QString(path)
                                      .replace(QRegularExpression(u"/(\\d)"_s), u"[\\1]"_s)
                                      .replace(u'/', u'.');
            const QString refusal = refusalOf(hud::withValueAt(everything(), path, QJsonArray{1}));
            QCOMPARE(refusal.section(u": "_s, 0, 0), place);
        }
    }

    void wrongValues_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("refusal");
        const auto row = [](const char *path, const char *value, const char *refusal) {
            QTest::addRow("%s %s", path, value) << path << value << refusal;
        };
        row("format", "4", "format: 4 is from a newer Hudscope; this one reads up to format 3");
        row("format", "null", "format: is required");
        row("type", "'theme'", "type: expected 'profile', got 'theme'");
        row("remainingUpdateInterval", "0", "remainingUpdateInterval: expected a number from 0.01");
        row("colors/txet", "'#000000'", "colors.txet: is no colour role; there are accent, ");
        row("colors/text", "'red'", "colors.text: expected a colour as #rrggbb");
        row("effectUi/1", "{'tag':'a.b'}", "effectUi[1].tag: duplicate tag 'a.b'");
        row("effectUi/0/kind", "'boon'", "effectUi[0].kind: unknown kind 'boon'");
        row("bars/1/color", "'plaid'", "bars[1].color: unknown colour role 'plaid'");
        row("overrides/0/what", "null", "overrides[0].what: is required");
        row("alerts/0/when", "'under'", "alerts[0].when: expected one of 'below', 'above', ");
        row("alerts/0/sound", "'/a.wav'", "alerts[0].sound: expected beep, chime, alarm, or ");
        row("alerts/0/webhook", "'https://a.test/secret'", "alerts[0].webhook: expected a webhook");
        row("alerts/0/every", "0.5", "alerts[0].every: expected 0 for once, or at least 1");
        row("alerts/0/conditions/0/is", "'widget'", "alerts[0].conditions[0].is: only a widget");
        row("timers/0/by", "null", "timers[0].by: is required");
        row("alerts/0/hysteresis", "-1", "alerts[0].hysteresis: expected a number from 0 to ");
        row("alerts/0/cooldown", "1e9", "alerts[0].cooldown: expected a number from 0 to 86400");
        row("alerts/1", "{'id':'a','when':'lost'}", "alerts[1].id: duplicate id 'a'");
        row("widgets", "7", "widgets: expected a list, got 7");
        row("widgets/0", "'pet'", "widgets[0]: expected an object, got 'pet'");
        row("widgets/0/kind", "'map'", "widgets[0].kind: expected one of 'character', ");
        row("widgets/0/anchor", "[1]", "widgets[0].anchor: expected two numbers, as [x, y]");
        row("widgets/0/anchor/1", "2",
            "widgets[0].anchor[1]: expected a number from 0 to 1, got 2");
        row("widgets/0/offset/1", "null", "widgets[0].offset[1]: is required");
        row("widgets/0/width", "39", "widgets[0].width: expected a number from 40 to 4000");
        row("widgets/0/scale", "0", "widgets[0].scale: expected a number from 0.25 to 8, got 0");
        row("widgets/0/limit", "1.5", "widgets[0].limit: expected a whole number");
        row("widgets/0/parent", "'x'", "widgets[0].parent: there is no widget 'x' in this layout");
        row("widgets/1/parent", "'w'", "widgets[0].parent: a widget cannot be inside itself");
        row("monitor/widgets/0/parent", "'r'", "monitor.widgets[0].parent: there is no widget 'r'");
        row("overlay/height", "0", "overlay.height: expected a whole number from 90 to 8192");
        row("overlay/opacity", "90", "overlay.opacity: expected a number from 0 to 1, got 90");
        row("overlay/frameCap", "0", "overlay.frameCap: expected a whole number from 1 to 240");
        row("overlay/delay", "301", "overlay.delay: expected a number from 0 to 300, got 301");
        row("overlay/playerNames", "true", "overlay.playerNames: expected one of 'show', ");
    }
    void wrongValues()
    {
        QFETCH(QString, path);
        QFETCH(QString, value);
        QFETCH(QString, refusal);
        const QJsonValue wrong = props::object("{'v':" + value.toUtf8() + '}').value("v"_L1);
        QCOMPARE(refusalOf(hud::withValueAt(everything(), path, wrong)).left(refusal.size()),
                 refusal.replace(u'\'', u'"'));
    }

    void onlyChangesAreStored()
    {
        const QJsonObject changes =
            props::object("{'type':'profile','format':3,'note':1,'overlay':{'delay':3},'alerts':[],"
                          "'phone':{'theme':'light','widgets':[{'id':'b','kind':'row','gap':2}]},"
                          "'widgets':[{'id':'a','kind':'pet','scale':2,'glow':7}],'bars':[{'id':'"
                          "Mana','attribute':'Mana','max':9}]}");
        QCOMPARE(hud::changesIn(hud::completeProfile(changes)), changes);
    }

    void wrongText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("empty") << " \n"
                               << "line 1, column 1: the file is empty";
        QTest::newRow("a list") << "[]"
                                << "expected an object, got a list";
        QTest::newRow("a missing comma") << "{\n 'ä': 1 'b': 2\n}"
                                         << "line 2, column 9: not valid JSON: ";
        QTest::newRow("a comma too many") << "{'a': 1,\n}"
                                          << "line 1, column 7: not valid JSON: ";
        QTest::newRow("cut short") << "{\n 'a': [1,"
                                   << "line 2, column 9: the file is cut short";
    }
    void wrongText()
    {
        QFETCH(QString, text);
        QFETCH(QString, refusal);
        QCOMPARE(refusalOfText(json(text.toUtf8())).left(refusal.size()), refusal);
    }

    void aFileThatIsCutAnywhereSaysSo()
    {
        const QByteArray whole = hud::documentText(everything()).trimmed();
        for (qsizetype size = 1; size < whole.size(); ++size) {
            const QString refusal = refusalOfText(whole.left(size));
            QVERIFY2(refusal.startsWith(u"line ") && refusal.endsWith(u"the file is cut short"),
                     qPrintable(refusal + u", after "_s
                                + QString::fromUtf8(whole.left(size).right(20))));
        }
    }

    void anyEditorsEncodingIsRead()
    {
        const QString text = QString::fromUtf8(json("{'name':'体力'}"));
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QStringEncoder encode(encoding, QStringEncoder::Flag::WriteBom);
            QCOMPARE(hud::parseDocument(encode(text)).value("name"_L1).toString(), u"体力"_s);
        }
    }

    void misspellings_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("found");
        const auto row = [](const char *members, const char *found) {
            QTest::newRow(members) << members << found;
        };
        row("'widget':[]", "widget widgets");
        row("'colours':{}", "colours colors");
        row("'Theme':'light'", "Theme theme");
        row("'overlay':{'player_name':'hide'}", "overlay.player_name playerNames");
        row("'widgets':[{'kind':'pet'},{'kind':'pet','scael':2}]", "widgets[1].scael scale");
        row("'alerts':[{'when':'below','treshhold':2}]", "alerts[0].treshhold threshold");
        row("'bars':[{'attribute':'A','colour':'mana'}]", "bars[0].colour color");
        row("'note':{'them':1},'comment':'','effectUi':[{'tag':'A','note':''}]", "");
        row("'colors':{'text':null,'line':'#000000'},'overlay':{'keyColor':null}", "");
    }
    void misspellings()
    {
        QFETCH(QString, members);
        const QJsonObject written = props::object("{'format':1," + members.toUtf8() + '}');
        const auto slip = hud::findMisspelling(written, writeProfile(hud::readProfile(written)));
        QTEST(slip ? QString(slip->path + u' ' + slip->meant) : QString(), "found");
    }

    void paths_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("set");
        QTest::addColumn<QString>("removed");
        QTest::newRow("a member") << "a/0/b"
                                  << "{'a':[{'b':9},2]}"
                                  << "{'a':[{},2]}";
        QTest::newRow("an item") << "a/0"
                                 << "{'a':[9,2]}"
                                 << "{'a':[2]}";
        QTest::newRow("one past the end") << "a/2"
                                          << "{'a':[{'b':1},2,9]}"
                                          << "{'a':[{'b':1},2]}";
        QTest::newRow("beyond it") << "a/3"
                                   << "{'a':[{'b':1},2]}"
                                   << "{'a':[{'b':1},2]}";
    }
    void paths()
    {
        QFETCH(QString, path);
        QFETCH(QString, set);
        QFETCH(QString, removed);
        const QJsonObject root = props::object("{'a':[{'b':1},2]}");
        QCOMPARE(hud::withValueAt(root, path, 9).toObject(), props::object(set.toUtf8()));
        QCOMPARE(hud::withValueAt(root, path, QJsonValue::Undefined).toObject(),
                 props::object(removed.toUtf8()));
    }
};

const bool isProfileJsonTestKnown = TestCase::add<ProfileJsonTest>();

#include "profilejsontest.moc"
