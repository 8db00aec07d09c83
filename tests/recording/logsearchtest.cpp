#include "analysis/logsearch.h"
#include "journals.h"

#include <QSignalSpy>

class LogSearchTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void filters_data()
    {
        QTest::addColumn<QString>("filter");
        QTest::addColumn<bool>("matches");
        QTest::newRow("nothing") << u"  "_s << true;
        QTest::newRow("any case") << u"MANA éLISE"_s << true;
        QTest::newRow("every word") << u"mana gold"_s << false;
        QTest::newRow("unwanted and absent") << u"mana -gold"_s << true;
        QTest::newRow("unwanted and there") << u"-mana"_s << false;
        QTest::newRow("a bare minus") << u"-"_s << true;
    }

    void filters()
    {
        QFETCH(QString, filter);
        QFETCH(bool, matches);
        QCOMPARE(hud::LogFilter(filter).matches(json("{'name':'Élise','attributes':{'Mana':-3}}")),
                 matches);
    }

    void findsTheRowsThatAReaderCounts()
    {
        const QByteArrayList shapes{"{'name':'hit'}\n", "\n{}\n", "[{},{'name':'hit'},{}]\n",
                                    "a damaged hit\n", "{\n  'name': 'hit'\n}\n"};
        QByteArray text;
        // The third hundred leaves whole blocks of rows without a match.
        for (int i = 0; i < 500; ++i)
            text += i / 100 == 2 ? shapes.at(1) : shapes.at(i % shapes.size());
        const JournalPointer journal = journalOf(text);
        const QList<hud::Row> rows = rowsOf(journal);
        const hud::LogSearch search(indexed(journal), hud::LogFilter(u"hit"_s));
        QTRY_COMPARE(search.searchedUpTo(), rows.size());

        qint64 matches = 0;
        for (const hud::Row &row : rows) {
            QCOMPARE(search.countBefore(row.index), matches);
            if (row.entry.json.contains("hit"))
                QCOMPARE(search.rowOf(matches++), row.index);
        }
        QVERIFY(matches > 100);
        QCOMPARE(search.countBefore(rows.size()), matches);
    }

    void followsTheIndexAsItGrows()
    {
        const auto timeline = std::make_shared<hud::Timeline>(journalOf("{}\n{'name':'hit'}"));
        const hud::LogSearch search(timeline, hud::LogFilter(u"hit"_s));
        QSignalSpy grew(&search, &hud::LogSearch::grew);
        QCOMPARE(search.countBefore(2), 0);
        hud::Indexer(timeline, {}).indexAll();
        QVERIFY(grew.wait());
        QCOMPARE(search.countBefore(2), 1);
        QCOMPARE(search.rowOf(0), 1);
    }
};

const bool isLogSearchTestKnown = TestCase::add<LogSearchTest>();

#include "logsearchtest.moc"
