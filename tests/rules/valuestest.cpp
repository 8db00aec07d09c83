#include "scenario.h"

#include "hud/values.h"
#include "protocol/lines.h"

#include <QRandomGenerator>

using table::row;

class ValuesTest : public TestCase
{
    Q_OBJECT

    static QByteArray everything()
    {
        return "{'name':'Aria','meters':[{'id':'m','value':0.5}],'attributes':{'Mana':3},'effects':"
               "[{'id':'e','tags':['A']}],'bars':[{'attribute':'Mana'}],'pet':{'percent':0.5}}";
    }

    static QList<hud::ValueChange> changesBy(const QByteArray &message, hud::State &state)
    {
        QString source = u"game"_s;
        QList<hud::Delta> deltas;
        hud::applyEntry(state, hud::readPushed({json(message), 1, {}, false}, source), &deltas);
        return hud::valueChanges(deltas);
    }

private Q_SLOTS:
    void changes_data()
    {
        table::begin();
        row("none", everything(), "");
        row("the clock is no value", "{'t':5}", "");
        row("a pause", "{'rate':0}", "source rate 1>0;");
        row("a text", "{'name':false}", "actor name Aria>;");
        row("a flag", "{'dead':true}", "actor dead false>true;");
        row("a fill, as sent", "{'meters':[{'id':'m','value':1.25}]}", "meter m 0.5>1.25;");
        row("a colour", "{'meters':[{'id':'m','value':0.5,'color':'#010203'}]}",
            "meter m color >#010203ff;");
        row("an attribute", "{'attributes':{'MANA':1000000}}", "attribute Mana 3>1000000;");
        row("one comes, one goes", "{'attributes':{'Mana':false,'Gold':0}}",
            "attribute Gold >0;attribute Mana 3>;");
        row("stacks", "{'effects':[{'id':'e','tags':['A'],'stacks':2}]}", "effect A 1>2;");
        row("effects go by their tag", "{'effects':[{'id':'f','tags':['A']}]}", "effect A id e>f;");
        row("a bar", "{'bars':[{'attribute':'Mana','max':9}]}", "bar Mana Mana>Mana / 9;");
        row("a pulse", "{'pet':{'percent':0.25}}", "pet pet percent 0.5>0.25;pet pet pulse >2;");
    }
    void changes()
    {
        QFETCH(QByteArray, script);
        hud::State state = Scenario(everything()).stream.state();
        QString found;
        for (const hud::ValueChange &change : changesBy(script, state)) {
            found +=
                u"%1 %2 %3>%4;"_s.arg(hud::sectionName(change.key.section), change.key.label(),
                                      hud::valueText(change.before), hud::valueText(change.after));
        }
        QTEST(found.toUtf8(), "expected");
    }

    /// Only what differs between two lists of effects is looked at.
    void anyTwoListsOfEffectsDifferRightly()
    {
        QRandomGenerator random(1);
        hud::State state;
        QHash<hud::ValueKey, hud::Value> followed;
        QByteArrayList items;
        QList<hud::Effect> before;
        const auto activeIn = [](const QList<hud::Effect> &effects) {
            QSet<QString> tags;
            for (const hud::Effect &effect : effects) {
                if (!effect.inhibited)
                    tags.insert(effect.firstTag());
            }
            return tags;
        };
        for (int turn = 0; turn < 500; ++turn) {
            if (items.size() > random.bounded(8))
                items.removeAt(random.bounded(items.size()));
            if (random.bounded(3) > 0)
                items.insert(random.bounded(items.size() + 1),
                             "{'tags':['" + QByteArray(1, "AaBC"[random.bounded(4)])
                                 + "'],'stacks':" + QByteArray::number(random.bounded(3))
                                 + (random.bounded(4) == 0 ? ",'inhibited':true}" : "}"));
            for (const hud::ValueChange &change :
                 changesBy("{'effects':[" + items.join(',') + "]}", state)) {
                followed.remove(change.key);
                if (change.after != hud::Value())
                    followed.insert(change.key, change.after);
            }
            const QList<hud::ValueChange> all = hud::valuesOf(state);
            QCOMPARE(followed.size(), all.size());
            for (const hud::ValueChange &value : all)
                QVERIFY(followed.value(value.key) == value.after);

            const QList<hud::Effect> after = state.sources.first().actors.first().effects;
            QHash<QString, int> counts;
            for (const hud::Effect &effect : after) {
                const QString kind = effect.firstTag().toLower();
                QCOMPARE(effect.id, u"%1#%2"_s.arg(kind).arg(++counts[kind]));
            }
            const QStringList switched = hud::switchedTags(before, after);
            QCOMPARE(QSet(switched.begin(), switched.end()),
                     (activeIn(before) - activeIn(after)) + (activeIn(after) - activeIn(before)));
            before = after;
        }
    }

    void changesAddUpToTheState()
    {
        hud::State state;
        QHash<hud::ValueKey, hud::Value> followed;
        const QByteArrayList messages{
            everything(),
            "{'type':'hello','bars':[{'attribute':'A'}]}",
            "{'meters':[{},{'id':'m','segments':[{},{'value':1}]}]}",
            "{'effects':[{'tags':['A'],'inhibited':true},{'tags':['A','B'],'duration':2}]}",
            "{'pet':{'id':2,'conditions':['fire']}}",
            "{'type':'roster','actors':['x']}",
            everything(),
            "{'type':'reset'}"};
        for (const QByteArray &message : messages) {
            for (const hud::ValueChange &change : changesBy(message, state)) {
                QVERIFY2(followed.take(change.key) == change.before, message.constData());
                if (change.after != hud::Value())
                    followed.insert(change.key, change.after);
            }
            QHash<hud::ValueKey, hud::Value> present;
            for (const hud::ValueChange &value : hud::valuesOf(state))
                present.insert(value.key, value.after);
            QVERIFY2(followed == present, message.constData());
        }
    }
};

const bool isValuesTestKnown = TestCase::add<ValuesTest>();

#include "valuestest.moc"
