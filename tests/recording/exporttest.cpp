#include "journals.h"

namespace {

JournalPointer manaOverTime()
{
    return journalOf("{'t':100,'attributes':{'Mana':1.5}}\n{'t':101,'attributes':{'Mana':1.5}}\n"
                     "{'t':102,'attributes':{'Mana':-2}}\n{'t':103,'attributes':{'Mana':false}}");
}

QByteArray linesWith(const QByteArray &text, const QByteArray &word)
{
    QByteArrayList lines = text.split('\n');
    lines.removeIf([&](const QByteArray &line) { return !line.contains(word); });
    return lines.join().replace('\r', '|');
}

} // namespace

class ExportTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void csvHasARowForEachChange()
    {
        const QByteArray csv = csvOf(manaOverTime());
        QVERIFY(csv.startsWith("at,time,source,actor,kind,name,field,value\r\n"));
        QCOMPARE(linesWith(csv, "Mana"), QByteArray("0,100,game,player,attribute,Mana,,1.5|"
                                                    "2,102,game,player,attribute,Mana,,-2|"
                                                    "3,103,game,player,attribute,Mana,,|"));
        QCOMPARE(csvOf(manaOverTime(), {.isForSpreadsheet = true}),
                 QByteArray("\xEF\xBB\xBF" + csv));
    }

    void csvOfARangeStartsWithEveryValue()
    {
        for (const bool anonymizes : {false, true}) {
            QCOMPARE(linesWith(csvOf(manaOverTime(), {500ms, 2s, anonymizes}), "Mana"),
                     QByteArray("0.5,100.5,game,player,attribute,Mana,,1.5|"
                                "2,102,game,player,attribute,Mana,,-2|"));
        }
    }

    void csvHasTheMatchSlotsAndTexts()
    {
        const QByteArray csv = csvOf(journalOf(
            "{'t':5,'attributes':{'State':'idle','Spot':{'x':-1}},'slots':[{'id':'q','name':'Bolt',"
            "'level':2}]}\n"
            "{'t':6,'type':'match','phase':'live','clock':-30,'attributes':{'Map':'Dust'},"
            "'teams':[{'id':'ct','score':3,'attributes':{'Money':800}}],'timers':[{'id':'bomb','"
            "remaining':40}]}\n"
            "{'t':7,'attributes':{'State':false},'slots':[]}"));
        for (const char *row :
             {"0,5,game,player,attribute,State,,idle", "0,5,game,player,attribute,Spot.x,,-1",
              "0,5,game,player,slot,q,,Bolt", "0,5,game,player,slot,q,level,2",
              "1,6,game,,match,phase,,live", "1,6,game,,match,clock,,-30",
              "1,6,game,,match attribute,Map,,Dust", "1,6,game,,team,ct,,3",
              "1,6,game,,team,ct,Money,800", "1,6,game,,timer,bomb,,40",
              "2,7,game,player,attribute,State,,", "2,7,game,player,slot,q,,"})
            QVERIFY2(csv.contains('\n' + QByteArray(row) + '\r'), row);
    }

    void csvHasRowsForEachEvent()
    {
        const JournalPointer journal =
            journalOf("{'t':5,'actor':'ilse'}\n"
                      "{'t':6,'type':'event','kind':'damage','actor':'ilse','by':'spider','ability'"
                      ":'Bite','amount':6}\n"
                      "{'t':7,'type':'event','kind':'objective','text':'The gate fell'}\n"
                      "{'type':'event','kind':'damage','source':'no game'}");
        const QByteArray objective =
            "2,7,game,,event,objective,,|2,7,game,,event,objective,text,The gate fell|";
        QCOMPARE(linesWith(csvOf(journal), "event"),
                 QByteArray("1,6,game,ilse,event,damage,,6|1,6,game,ilse,event,damage,by,spider|"
                            "1,6,game,ilse,event,damage,ability,Bite|"
                            + objective));
        QCOMPARE(linesWith(csvOf(journal, {.from = 1500ms}), "event"), objective);
    }

    void namesStayTextInASpreadsheet_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QByteArray>("cell");
        const auto row = [](const char *name, const QByteArray &cell) {
            QTest::newRow(name) << QByteArray(name) << cell;
        };
        row("=1+1", "'=1+1");
        row("+1", "'+1");
        row("-1", "'-1");
        row("@A1", "'@A1");
        row(" =1", "' =1");
        row("a-b", "a-b");
        row("a,=b", "\"a,=b\"");
        row("a;=b", "\"a;=b\"");
        row("=\\'a\\'", "\"'=\"\"a\"\"\"");
        row("a\\nb", "\"a\nb\"");
    }

    void namesStayTextInASpreadsheet()
    {
        QFETCH(QByteArray, name);
        QFETCH(QByteArray, cell);
        const QByteArray text =
            "{'source':'?','actor':'?','name':'?','attributes':{'?':1}}\n"
            "{'type':'mark','text':'?'}\n"
            "{'type':'event','kind':'?','actor':'?','by':'?','ability':'?','text':'?'}";
        const QByteArray csv = csvOf(journalOf(QByteArray(text).replace('?', name)));
        for (QByteArray line : {"0,0,?,?,actor,name,,?\r\n", "0,0,?,?,attribute,?,,1\r\n",
                                "0,0,?,,mark,,,?\r\n", "0,0,?,?,event,?,by,?\r\n",
                                "0,0,?,?,event,?,ability,?\r\n", "0,0,?,?,event,?,text,?\r\n"})
            QVERIFY2(csv.contains(line.replace('?', cell)), csv);
    }

    void aTextAttributeIsNoFormula()
    {
        QCOMPARE(linesWith(csvOf(journalOf("{'attributes':{'State':'=A1,B1'}}")), "State"),
                 QByteArray("0,0,game,player,attribute,State,,\"'=A1,B1\"|"));
    }

    void aCutOfAHandWrittenFileIsARecording()
    {
        const JournalPointer journal =
            journalOf("[{'source':'a','t':1,'token':'secret'},\n {'t':3,\n'dead':true}]\n"
                      "damage\n{'t':4,'name':'Aria'}");
        const QByteArray cut = cutOf(journal, {});
        QVERIFY(cut.startsWith(json("{'type':'recording','format':1,")));
        QCOMPARE(cut.count('\n'), 5);
        QVERIFY(!cut.contains("secret"));
        QVERIFY(stateAt(journalOfBytes(cut)) == stateAt(journal));
        QCOMPARE(cutOf(journalOfBytes(cut), {}), cut);
    }
};

const bool isExportTestKnown = TestCase::add<ExportTest>();

#include "exporttest.moc"
