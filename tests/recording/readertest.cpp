#include "journals.h"

class ReaderTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void readingAheadChangesNothing()
    {
        QByteArray text;
        for (int i = 0; i < 3000; ++i) {
            const QByteArray n = QByteArray::number(i);
            text += i % 700 == 9 ? QByteArray("{'type':'recording','format':1}\n{'source':'s" + n
                                              + "'}\nnoise\n")
                                 : QByteArray("{'at':" + n + ",'attributes':{'N':" + n + "}}\n");
        }
        hud::Reader plain(journalOf(text));
        hud::Reader ahead(journalOf(text));
        ahead.readAhead();
        const auto placeOf = [](const hud::Reader &reader) {
            const hud::Bookmark &it = reader.bookmark();
            return std::tuple(it.position.offset, it.position.maxBytes, it.row, it.at, it.source);
        };
        while (plain.step()) {
            QVERIFY(ahead.step());
            QVERIFY(placeOf(ahead) == placeOf(plain) && ahead.state() == plain.state());
        }
        QVERIFY(!ahead.step() && !ahead.step());
        QCOMPARE(ahead.bookmark().row, 3010);
    }

    void timesLines_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("moments");
        const auto row = [](const char *name, const QByteArray &text, const QByteArray &moments) {
            QTest::newRow(name) << text << moments;
        };
        row("no times", "{}\n{}", "0 0");
        row("a first t takes no time", "{}\n{'t':500}\n{'t':502}\n{}", "0 0 2 2");
        row("a lower t", "{'t':5}\n{'t':1}\n{'t':3}", "0 0 2");
        row("paused", "{'t':0,'rate':0}\n{'t':9,'rate':1}\n{'t':10}", "0 0 1");
        row("fast", "{'t':0,'rate':4}\n{'t':2}", "0 0.5");
        row("clocks run side by side",
            "{'source':'a','t':0}\n{'source':'b','t':70}\n{'source':'a','t':2}\n{'source':'b','t':"
            "73}",
            "0 0 2 3");
        row("at goes back", "{'at':5}\n{'at':3}\n{'at':6}", "5 5 6");
        row("at beats t", "{'at':1,'t':0}\n{'at':2,'t':50}\n{'t':51}", "1 2 3");
        row("an array", "[{'t':0},{'t':1}]\n{'t':2}", "0 1 2");
        row("a refused t", "{'t':0}\n{'t':9,'dead':3}\n{'t':1}", "0 0 1");
        row("after a reset", "{'t':0}\n{'type':'reset'}\n{'t':50}", "0 0 0");
    }

    void timesLines()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, moments);
        QByteArrayList actual;
        for (const hud::Row &row : rowsOf(journalOf(text)))
            actual << digits(hud::toSeconds(row.entry.at));
        QCOMPARE(actual.join(' '), moments);
    }

    void aFileTornAnywhereKeepsItsWholeLines()
    {
        const QByteArray whole = "{'type':'recording','format':1,'at':0}\n"
                                 "{'at':1,'name':'\xc3\xa9 \\\\','meters':[{'value':0.5}]}\n";
        const QByteArray last =
            "{'at':2,'name':'\xc3\xa9 \\'}','effects':[{'tags':['A']},{'tags':['B']}]}";
        const hud::State before = stateAt(journalOf(whole));
        QVERIFY(stateAt(journalOf(whole + last)) != before);
        for (qsizetype size = 1; size < last.size(); ++size) {
            // A crash can also leave the rest of a block as zeroes.
            for (const QByteArray &padding : {QByteArray(), QByteArray(40, '\0')}) {
                const JournalPointer torn = journalOf(whole + last.first(size) + padding);
                QVERIFY2(withoutRefusals(stateAt(torn)) == before, last.first(size));
                const QList<hud::Row> rows = rowsOf(torn);
                QCOMPARE(rows.size(), 3);
                QCOMPARE(rows.last().line, 3);
                QVERIFY(rows.last().entry.refusal());
            }
        }
    }

    void aNewerRecordingJoinedOnIsRefusedByName()
    {
        const QList<hud::Row> rows = rowsOf(journalOf("{}\n{'type':'recording','format':7}"));
        QVERIFY(rows.last().entry.refusal());
        QVERIFY(rows.last().entry.refusal()->why.message.contains("format 7"_L1));
    }

    void talliesEachConnection()
    {
        QByteArray text;
        for (int i = 0; i < 100; ++i)
            text += filled("{'at':?,'connection':1}\n", {digits(i / 10.0)});
        hud::Reader reader(journalOf(text + "{'connection':2,'dead':3}\n"
                                     + "{'connection':2,'type':'disconnect','source':'game'}"));
        while (reader.step()) {
        }
        const QList<hud::ConnectionTally> tallies = reader.bookmark().connections;
        QCOMPARE(tallies.size(), 2);
        QCOMPARE(tallies.at(0).messages, 100);
        QCOMPARE(tallies.at(0).rate(10s), 10.0);
        QCOMPARE(tallies.at(0).rate(20s), 0.0);
        QVERIFY(!tallies.at(0).isClosed);
        QCOMPARE(tallies.at(1).refusals, 1);
        QVERIFY(tallies.at(1).isClosed);
    }
};

const bool isReaderTestKnown = TestCase::add<ReaderTest>();

#include "readertest.moc"
