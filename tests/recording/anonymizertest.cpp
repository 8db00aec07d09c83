#include "hud/weight.h"
#include "journals.h"
#include "randomgame.h"

namespace {

QByteArray anonymized(const JournalPointer &journal, std::optional<hud::Moment> from = {})
{
    return cutOf(journal, {.from = from, .anonymizes = true});
}

/// The state with all that names someone blanked, and each focus as its actor's position.
hud::State withoutPeople(hud::State state)
{
    for (hud::Source &source : state.sources) {
        source.name.clear();
        source.focus = QString::number(hud::indexOfId(source.actors, source.focus));
        for (hud::Actor &actor : source.actors) {
            actor.id = actor.name = actor.player = actor.group = QString();
            if (actor.pet)
                actor.pet->id = actor.pet->name = QString();
        }
        source.weight = hud::weigh(source);
    }
    for (hud::LocalEffect &effect : state.local.effects)
        effect.owner.actor.clear();
    for (hud::LocalBar &bar : state.local.bars)
        bar.owner.actor.clear();
    return state;
}

} // namespace

class AnonymizerTest : public TestCase
{
    Q_OBJECT

private Q_SLOTS:
    void noNameSurvives_data()
    {
        QTest::addColumn<QByteArray>("line");
        const auto row = [](const char *name, const QByteArray &line) {
            QTest::newRow(name) << line;
        };
        row("a roster", "{'type':'roster','actors':['zed_id','zed_other'],'focus':'zed_absent'}");
        row("a numeric id", "{'actor':76561198000000001}");
        row("a mark", "{'type':'mark','text':'ZEDRICK (zed_id) fed Zedpet; 76561198000000002'}");
        row("the game's name", "{'type':'hello','name':'Realm of Zedrick'}");
        row("a source", "{'source':'zedsam-pc','dead':true}");
        row("an effect entry", "{'type':'hello','effectUi':[{'tag':'A','name':'By "
                               "Zedrick','description':'Zedclan'}]}");
        row("an effect's id", "{'effects':[{'id':'burn:zed_id','tags':['A']}]}");
        row("an id like a made one", "{'effects':[{'id':'Zedsam#12','tags':['A']}]}");
        row("a nested field out of place", "{'meters':[{'res':'hp','description':'zedstranger'}]}");
        row("a type that is a field's name", "{'type':'meters','name':'zedstranger'}");
        row("a meter", "{'meters':[{'id':'zed_id/hp','name':'Life of Zedrick'}]}");
        row("a bar", "{'bars':[{'id':'zed_id/mp','attribute':'Mana','name':'Mana of Zedrick'}]}");
        row("an unknown field", "{'chat':'zedstranger','pet':{'owner':'zedstranger'}}");
        row("a known field out of place",
            "{'text':'zedstranger','message':'zedstranger','dead':true}");
        row("sections out of place",
            "{'type':'ping','name':'zedstranger','pet':{'name':'zedstranger'}}");
        row("an unknown type", "{'type':'chat','text':'zedstranger'}");
        row("a refused message", "{'name':'zedstranger','dead':'zedstranger'}");
        row("a damaged line", "{'name':'zedstranger',oops}");
        row("a local mark", "{'type':'local','action':'mark','text':'Zedsam died'}");
        row("a local effect", "{'type':'local','action':'apply','source':'game','actor':'zed_id','"
                              "tag':'A','duration':9}");
        row("a stranger in a mark", "{'type':'mark','text':'zedstranger died'}");
        row("a stranger in the game's name", "{'type':'hello','name':'Realm of zedstranger'}");
        row("a stranger in a description",
            "{'type':'hello','effectUi':[{'tag':'A','description':'zedstranger'}]}");
        row("a stranger as a type", "{'type':'zedstranger'}");
        row("a refused attribute", "{'attributes':{'zedstranger':[]}}");
        row("an item's numeric id",
            "{'meters':[{'id':76561198000000002}],'effects':[{'id':76561198000000009,'tags':[]}]}");
        row("an attribute's name and value",
            "{'attributes':{'Threat.Zedrick':1,'threat_Zedsam':2,'Target':76561198000000002}}");
        row("a tag and a res",
            "{'meters':[{'res':'threat/Zedrick'}],'effects':[{'tags':['Mark.Zedsam']}]}");
        row("a name without its realm",
            "{'actor':'w','name':'Zedwow-Draenor-EU','meters':[{'name':'Zedwows Leben'}]}");
        row("a header", "{'type':'recording','format':1,'by':'Zedsam'}");
    }

    void noNameSurvives()
    {
        QFETCH(QByteArray, line);
        // The line comes first too, before the names in it are known.
        const JournalPointer journal = journalOf(
            line
            + "\n{'at':1,'actor':'zed_id','name':'Zedrick','player':'Zedsam','group':'Zedclan',"
              "'pet':{'id':76561198000000002,'name':'Zedpet'}}\n"
            + line);
        const auto refusals = [](const JournalPointer &it) {
            const QList<hud::Row> rows = rowsOf(it);
            return std::count_if(rows.begin(), rows.end(),
                                 [](const hud::Row &row) { return row.entry.refusal(); });
        };
        QCOMPARE(refusals(journalOfBytes(anonymized(journal))), refusals(journal));
        // From 2 s on, all is in the snapshot.
        for (const QByteArray &output :
             {anonymized(journal), anonymized(journal, 2s), csvOf(journal, {.anonymizes = true})})
            QVERIFY2(!output.toLower().contains("zed") && !output.contains("7656119"), output);
    }

    void aNameHasOneStandInAndOtherWordsStay()
    {
        const QList<hud::Row> rows = rowsOf(journalOfBytes(
            cutOf(journalOf("{'actor':'x','name':'Al'}\n{'actor':'y','name':'Al Bo'}\n"
                            "{'type':'mark','text':'Al Bo also healed al with a salve'}"),
                  {.anonymizes = true, .keepsText = true})));
        QCOMPARE(rows.last().entry.mark()->text,
                 u"Character 2 also healed Character 1 with a salve"_s);
        QCOMPARE(rows.at(1).entry.body<hud::Update>()->facts.name, u"Character 1"_s);
    }

    void theGamesOwnWordsStay()
    {
        const hud::State state = stateAt(journalOfBytes(
            anonymized(journalOf("{'type':'hello','effectUi':[{'tag':'Spell.1','name':'Radiant "
                                 "Bind'},{'tag':'Cooldown.doom_bringer_doom','name':'Doom'},{'tag':"
                                 "'Spell.2','name':'Boss Rage'}]}\n"
                                 "{'actor':'boss','name':'Doom','player':'Max','group':'Radiant','"
                                 "attributes':{'MaxHealth':1,'max_mana':2}}"))));
        QStringList words;
        for (const hud::EffectUi &entry : state.sources.first().effectUi.entries())
            words << entry.name;
        for (const hud::Attribute &attribute :
             state.sources.first().actors.first().attributes.list())
            words << attribute.name;
        QCOMPARE(words.join(u','), u"Radiant Bind,Doom,Boss Rage,max_mana,MaxHealth"_s);
    }

    void anEffectNamedLikeSomeoneStaysOneEffectAcrossACut()
    {
        const QByteArray effect = "'effects':[{'tags':['Wolf'],'duration':9}]}\n";
        const JournalPointer journal =
            journalOf("{'pet':{'name':'Wolf'}," + effect + "{'at':5," + effect);
        const hud::State state = stateAt(journalOfBytes(anonymized(journal, 2s)));
        QCOMPARE(state.sources.first().actors.first().effects.first().start(), 0.0);
    }

    void replaysToTheSameValues()
    {
        for (quint32 seed = 1; seed <= 3; ++seed) {
            RandomGame game(seed);
            QByteArray lines;
            connect(&game.liveState(), &hud::LiveState::committed, this,
                    [&](const hud::Entry &entry) { lines += hud::recordingLine(entry, entry.at); });
            game.play(500);
            const JournalPointer journal = journalOfBytes(lines);
            const hud::Moment from = game.liveState().now() / 3;
            hud::Reader plain(journalOfBytes(cutOf(journal, {.from = from})));
            hud::Reader hidden(journalOfBytes(anonymized(journal, from)));
            while (plain.step()) {
                const std::optional<hud::Row> row = hidden.step();
                QVERIFY(row);
                QVERIFY2(withoutPeople(hidden.state()) == withoutPeople(plain.state()),
                         row->entry.json);
            }
            QVERIFY(hidden.state() != plain.state());
        }
    }
};

const bool isAnonymizerTestKnown = TestCase::add<AnonymizerTest>();

#include "anonymizertest.moc"
