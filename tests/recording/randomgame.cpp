#include "randomgame.h"

#include "analysis/console.h"
#include "journals.h"
#include "protocol/snapshot.h"

RandomGame::RandomGame(quint32 seed)
    : m_random(seed)
    , m_crowds(seed % 4 == 0)
    , m_liveState([this] { return m_now; })
    , m_senders{{},
                m_liveState.openConnection(),
                m_liveState.openConnection(),
                m_liveState.openConnection()}
{
    QObject::connect(&m_liveState, &hud::LiveState::committed, &m_liveState,
                     [this](const hud::Entry &entry) {
                         m_steps.append({entry.at, m_liveState.state()});
                     });
}

hud::State RandomGame::stateAt(hud::Moment moment) const
{
    const auto after = std::partition_point(m_steps.begin(), m_steps.end(),
                                            [&](const Step &step) { return step.at <= moment; });
    return after == m_steps.begin() ? hud::State() : std::prev(after)->state;
}

void RandomGame::play(int turns)
{
    for (int turn = 0; turn < turns; ++turn) {
        if (!oneIn(4))
            m_now += hud::Moment(below(oneIn(30) ? 8'000'000 : 300'000));
        takeTurn();
    }
}

QByteArray RandomGame::oneOf(std::initializer_list<QByteArray> choices)
{
    return *std::next(choices.begin(), below(int(choices.size())));
}

QByteArray RandomGame::someOf(std::initializer_list<QByteArray> choices)
{
    QByteArrayList chosen;
    for (const QByteArray &choice : choices) {
        if (oneIn(2))
            chosen << choice;
    }
    return chosen.join(',');
}

QByteArray RandomGame::upTo(double most)
{
    return digits(m_random.bounded(most));
}

void RandomGame::takeTurn()
{
    hud::Sender &sender = m_senders[below(int(m_senders.size()))];
    const QList<hud::Source> sources = m_liveState.state().sources;
    const hud::Source *source =
        sources.isEmpty() ? nullptr : &sources.at(below(int(sources.size())));
    const int roll = below(200);
    if (roll < 8 && sender.connection != 0) {
        m_liveState.closeConnection(sender);
        sender = m_liveState.openConnection();
    } else if (roll < 24) {
        actLocally();
    } else if (roll < 25 && source) {
        m_liveState.forget(source->id);
    } else if (roll < 30 && source) {
        QJsonObject snapshot = hud::encodeSnapshot(*source, m_now).first();
        snapshot["source"_L1] = u"relayed"_s;
        m_liveState.push(sender, hud::compactJson(snapshot));
    } else if (roll < 33 && m_crowds) {
        // From a connection, whose sources are spared, the limit refuses instead of evicting.
        for (int i = 0; i < 40; ++i)
            m_liveState.push(sender,
                             json(filled("{'source':'extra?','t':1}", {digits(below(500))})));
    } else {
        m_liveState.push(sender, json(frame()));
    }
}

void RandomGame::actLocally()
{
    const QByteArray line =
        oneOf({"apply Burning " + upTo(3), "apply Poisoned -1 3", "apply Status.Haste 0.5", "clear",
               "bar Set.Mana Set.MaxMana Blue stuff", "bar Gold 50", "bar Rage none",
               "bar-remove Mana", "mark it went wrong"});
    const hud::Profile profile;
    const hud::View view = hud::buildView(m_liveState.state(), profile, m_now);
    if (const auto action =
            hud::runCommand(QString::fromLatin1(line), {m_liveState.state(), view, profile}).action)
        m_liveState.act(*action);
}

QByteArray RandomGame::frame()
{
    switch (below(20)) {
    case 0:
        return filled("[?,?,?]", {message(), message(), message()});
    case 1:
        return filled("?\r\n?\n", {message(), message()});
    case 2:
        return message().replace(",'", ",\n  '");
    case 3:
        return message().chopped(1 + below(2));
    case 4:
        return oneOf({"garbage", "{'name':'\xff\xfe'}", "[1,{}]", "{}", "{'a':}"});
    default:
        return message();
    }
}

QByteArray RandomGame::message()
{
    const QByteArray source = oneOf({"game", "game", "second", "third", "relayed"});
    QByteArrayList fields{oneIn(3) ? QByteArray() : filled("'source':'?'", {source}),
                          clockFields(QString::fromLatin1(source)), body()};
    if (oneIn(10))
        fields << oneOf({"'at':12345", "'connection':9", "'token':'x'", "'future':{'a':[1]}"});
    if (oneIn(3))
        fields << "'seq':" + digits(below(9));
    fields.removeAll(QByteArray());
    return '{' + fields.join(',') + '}';
}

QByteArray RandomGame::clockFields(const QString &source)
{
    if (oneIn(12))
        return "'rate':" + oneOf({"0", "1", "1", "0.25", "3"});
    if (oneIn(2))
        return {};
    const hud::Source *known = hud::findById(m_liveState.state().sources, source);
    const double time = known ? known->clock.timeAt(m_now) : 1000;
    const double reach = oneIn(10) ? 60 : 0.4;
    return "'t':" + digits(time + m_random.bounded(2 * reach) - reach);
}

QByteArray RandomGame::body()
{
    switch (below(52)) {
    case 0:
    case 1:
    case 2:
        return filled("'type':'hello','name':'Game ?','heartbeat':?,'effectUi':[?],'bars':[?]",
                      {digits(below(3)), oneOf({"0.2", "2", "null", "false"}),
                       someOf({"{'tag':'Status','kind':'debuff','showElapsed':true}",
                               filled("{'tag':'Status.Haste','priority':?}", {upTo(9)}),
                               "{'tag':'Aura','icon':'odd','kind':'odd','showStacks':false}"}),
                       someOf({"{'attribute':'Mana','max':'MaxMana','color':'mana'}",
                               "{'attribute':'Gold','max':80,'hideWithoutAttribute':false}"})});
    case 3:
        return filled("'type':'roster','actors':[?],'focus':?",
                      {someOf({"7", "'bram'", "'player'", "'aria'"}), actorId()});
    case 4:
        return "'type':'mark','text':'phase \\\"2\\\" \xc3\xa9\\n'";
    case 5:
        return "'type':'ping'";
    case 6:
        return oneIn(2) ? "'type':'reset'" : "'type':'novel'";
    case 7:
        return oneOf({"'type':'disconnect'", "'type':'recording','format':9", "'type':'refused'",
                      "'type':'local','action':'mark'"});
    case 8:
    case 9:
        return oneOf({"'effects':[{'stacks':'two'}]", "'meters':[{'id':1},{'id':1}]", "'dead':3",
                      "'type':'hello','protocol':2"});
    case 10:
    case 11:
    case 12:
    case 13:
    case 14:
        return match();
    case 15:
    case 16:
    case 17:
    case 18:
    case 19:
        return event();
    case 20:
        // Each is left out for its shape, and the message is accepted.
        return oneOf({"'slots':3,'team':[1]", "'slots':[{'id':'q'},{'id':'q'}],'npc':'yes'",
                      "'type':'match','phase':'warmup','teams':{},'clock':4", "'type':'match'",
                      "'type':'event','kind':'heal','amount':'much'", "'type':'event'"});
    default:
        return update();
    }
}

QByteArray RandomGame::update()
{
    const QByteArray meters = someOf(
        {filled("{'res':'gfx/hp','value':?}", {upTo(1.1)}),
         filled("{'id':'m','name':'Breath','segments':[{'value':?,'color':'#11223344'},null,{}]}",
                {upTo(1)}),
         "{'color':{'r':1,'g':2,'b':3}}"});
    const QByteArray effects =
        someOf({filled("{'tags':['Status.Burning'],?}", {timing()}),
                filled("{'tags':['Status.Burning'],'stacks':?,?}", {digits(below(4)), timing()}),
                filled("{'id':'h','tags':['Status.Haste','Aura'],?}", {timing()}),
                filled("{'tags':['Hidden'],'inhibited':?}", {oneOf({"true", "false"})})});
    const QByteArray pet = someOf(
        {"'id':" + digits(below(2)), "'name':'Moss'", "'percent':" + upTo(1.1), "'maxHealth':200",
         "'bonusPercent':0.5,'maxBonus':" + digits(below(2)), "'pulse':" + digits(below(3)),
         oneOf({"'status':2", "'conditions':['regen']", "'conditions':[]", "'overtime':true"}),
         oneOf({"'symbol':'wolf'", "'symbol2':-5", "'skin':77"})});
    return someOf({"'actor':" + actorId(), "'meters':" + orCleared('[' + meters + ']'),
                   "'attributes':" + attributes(), "'effects':" + orCleared('[' + effects + ']'),
                   "'pet':" + orCleared('{' + pet + '}'), "'slots':" + slots(),
                   oneOf({"'team':'red'", "'team':2", "'team':false", "'portrait':'flame'",
                          "'portrait':false", "'npc':true", "'npc':false"}),
                   oneOf({"'name':'Aria'", "'name':false", "'player':'Sam'", "'group':'Party'",
                          "'dead':true", "'dead':false", "'bars':[]",
                          "'bars':[{'id':'g','attribute':'Gold','color':'#ff0000'}]"})});
}

QByteArray RandomGame::attributes()
{
    const QByteArray place = oneOf({filled("{'x':?,'zone':{'name':'Keep'}}", {upTo(9)}),
                                    "{'x':false,'y':2}", "{}", "7", "false"});
    const QByteArray all =
        someOf({oneOf({"'Mana':", "'mana':"}) + upTo(100), "'MaxMana':90",
                "'Gold':" + oneOf({"false", "1e21", upTo(99), "'30.5'", "'none'"}),
                "'State':" + oneOf({"'idle'", "'run'", "''", "true", "false"}),
                oneOf({"'Place':" + place, "'place.X':" + upTo(9)}),
                filled("'Pips':[?]", {someOf({"4", "'half'", "[1,2]", "null"})})});
    return orCleared('{' + all + '}');
}

QByteArray RandomGame::slots()
{
    const QByteArray all =
        someOf({filled("{'id':'h','name':'Haste','level':2,'ultimate':true,?}", {timing()}),
                filled("{'id':'wand','kind':'item','charges':?,?}",
                       {digits(below(3)), oneOf({timing(), "'usable':false"})}),
                "{'id':3,'kind':'weapon','icon':'cs2:weapon:ak47','active':true}"});
    return orCleared('[' + all + ']');
}

QByteArray RandomGame::match()
{
    const QByteArray teams =
        someOf({filled("{'id':'red','name':'Red','color':'#ff0000','score':?,'attributes':?}",
                       {digits(below(9)), attributes()}),
                filled("{'id':2,'icon':'shield','score':?}", {digits(below(3))}), "{'id':'idle'}"});
    const QByteArray timers =
        someOf({filled("{'id':'boss','name':'Boss','icon':'skull',?}", {timing()}),
                filled("{'id':'rune','timeStyle':'clock',?}", {timing()})});
    const QByteArray more =
        someOf({"'phase':" + orCleared(oneOf({"'lobby'", "'live'", "'live'", "'over'"})),
                "'clock':" + orCleared(oneOf({upTo(900), "-90"})),
                "'clockRate':" + oneOf({"1", "1", "0", "-1"}), "'winner':" + orCleared("'red'"),
                "'attributes':" + attributes(), "'teams':" + orCleared('[' + teams + ']'),
                "'timers':" + orCleared('[' + timers + ']')});
    return "'type':'match'" + (more.isEmpty() ? more : ',' + more);
}

QByteArray RandomGame::event()
{
    const QByteArray more =
        someOf({"'actor':" + actorId(), "'by':" + oneOf({actorId(), "'A spider'"}),
                "'ability':'Bite'", "'amount':" + upTo(50), "'text':'The gate fell'"});
    return "'type':'event','kind':"
           + oneOf({"'damage'", "'heal'", "'death'", "'kill'", "'objective'", "'novel'"})
           + (more.isEmpty() ? more : ',' + more);
}

QByteArray RandomGame::orCleared(const QByteArray &value)
{
    return oneIn(12) ? QByteArray("false") : value;
}

QByteArray RandomGame::timing()
{
    return oneOf({"'remaining':" + upTo(9), "'remaining':2,'duration':9", "'duration':5",
                  "'duration':-1", "'fraction':" + upTo(1), "'start':1000,'duration':" + upTo(99),
                  "'start':990"});
}

QByteArray RandomGame::actorId()
{
    return oneOf({"'aria'", "'bram'", "7"});
}
