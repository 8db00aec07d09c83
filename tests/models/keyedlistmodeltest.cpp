#include "watch.h"

#include <QSignalSpy>

#include <random>

using table::row;

class KeyedListModelTest : public TestCase
{
    Q_OBJECT

    /// A row for each letter. A capital is the same row with another `isCapital`.
    static QList<KeyedListModel::Row> rowsOf(const QByteArray &letters)
    {
        QList<KeyedListModel::Row> rows;
        for (const QChar letter : QString::fromLatin1(letters))
            rows.append({letter.toLower(), {QString(letter.toLower()), letter.isUpper()}});
        return rows;
    }

    /// The rows that both lists have, less the most that are in the same order in both.
    static qsizetype fewestMoves(const QByteArray &before, const QByteArray &after)
    {
        QList<qsizetype> runs(before.size());
        qsizetype shared = 0;
        for (const char letter : after) {
            if (const qsizetype place = before.indexOf(letter); place >= 0) {
                ++shared;
                runs[place] = 1 + *std::max_element(runs.cbegin(), runs.cbegin() + place + 1);
            }
        }
        return shared == 0 ? 0 : shared - *std::max_element(runs.cbegin(), runs.cend());
    }

private Q_SLOTS:
    void changes_data()
    {
        table::begin();
        row("the same", "abcd", "");
        row("one role", "aBcd", "change 1 isCapital");
        row("inserts in runs", "xyabcdz", "insert 0-1; insert 6");
        row("removes in runs", "b", "remove 2-3; remove 0");
        row("emptied", "", "remove 0-3");
        row("last to first", "dabc", "move 3>0");
        row("first to last", "bcda", "move 0>3");
        row("everything", "Dxab", "remove 2; move 2>0; insert 1; change 0 isCapital");
    }
    void changes()
    {
        QFETCH(QByteArray, messages);
        KeyedListModel model({"letter", "isCapital"});
        model.setRows(rowsOf("abcd"));
        ListWatch watch(&model);
        const QSignalSpy counted(&model, &KeyedListModel::countChanged);
        model.setRows(rowsOf(messages));
        QTEST(watch.take(), "expected");
        QCOMPARE(counted.size(), messages.size() == 4 ? 0 : 1);
    }

    void randomListsTakeTheFewestSteps()
    {
        std::mt19937 random(2); // NOLINT(cert-msc51-cpp): a failure must be repeatable.
        KeyedListModel model({"letter", "isCapital"});
        ListWatch watch(&model);
        QByteArray before;
        for (int round = 0; round < 500; ++round) {
            QByteArray after = "abcdefghij";
            std::shuffle(after.begin(), after.end(), random);
            after.truncate(qsizetype(random() % 11));
            QList<QPersistentModelIndex> held;
            for (int i = 0; i < model.count(); ++i)
                held.append(model.index(i));

            model.setRows(rowsOf(after));
            QCOMPARE(column(&model, "letter").remove(u',').toLatin1(), after);
            for (qsizetype i = 0; i < held.size(); ++i)
                QCOMPARE(held.at(i).row(), after.indexOf(before.at(i)));
            const QString changes = watch.take();
            QCOMPARE(changes.count(u'>'), fewestMoves(before, after));
            QVERIFY(!changes.contains("change"_L1));
            before = after;
        }
    }
};

const bool isKeyedListModelTestKnown = TestCase::add<KeyedListModelTest>();

#include "keyedlistmodeltest.moc"
