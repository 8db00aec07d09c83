#include "face.h"

#include "qmlshared.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using std::chrono::milliseconds;

Face::Face(hud::Profile profile, QObject *parent)
    : QObject(parent)
    , m_profile(std::move(profile))
{
    for (QTimer *timer : {&m_tick, &m_ageing}) {
        timer->setSingleShot(true);
        timer->setTimerType(Qt::PreciseTimer);
    }
    connect(&m_tick, &QTimer::timeout, this, [this] { refresh(AdvanceCountdowns); });
    connect(&m_ageing, &QTimer::timeout, this, [this] { refresh(HoldCountdowns); });
}

void Face::setFeed(hud::Feed *feed, bool isReplay)
{
    if (m_feed)
        m_feed->disconnect(this);
    m_feed = feed;
    m_isReplay = isReplay;
    if (feed) {
        connect(feed, &hud::Feed::advanced, this,
                [this](const QList<hud::Event> &events) { refresh(HoldCountdowns, events); });
        connect(feed, &hud::Feed::jumped, this, [this] { refresh(AdvanceCountdowns); });
    }
    refresh(AdvanceCountdowns);
}

void Face::setIsReplay(bool isReplay)
{
    m_isReplay = isReplay;
    showSources();
}

void Face::setProfile(hud::Profile profile)
{
    m_profile = std::move(profile);
    refresh(AdvanceCountdowns);
}

void Face::follow(const QString &sourceId, const QString &actorId)
{
    m_chosen = {sourceId, actorId};
    refresh(AdvanceCountdowns);
}

void Face::followTheGame()
{
    m_chosen.reset();
    refresh(AdvanceCountdowns);
}

void Face::followNeighbour(int offset)
{
    if (!m_focused)
        return;
    const qsizetype count = m_order.size();
    const hud::ActorKey next =
        m_order.at((m_order.indexOf(m_focused->key()) + offset % count + count) % count);
    follow(next.source, next.actor);
}

void Face::refresh(Countdowns countdowns, const QList<hud::Event> &events)
{
    m_state = m_feed ? m_feed->state() : hud::State();
    m_view = hud::buildView(m_state, m_profile, m_feed ? m_feed->now() : hud::Moment(), m_chosen);
    if (!m_tick.isActive())
        countdowns = AdvanceCountdowns;
    m_isTickWanted = false; // The models that still want one say so again.
    showActors(countdowns, events);
    showSources();
    schedule();

    if (const bool isPinned = m_chosen && m_chosen == m_view.focus;
        std::exchange(m_isPinned, isPinned) != isPinned)
        Q_EMIT pinnedChanged();
    for (const hud::Event &event : events) {
        if (const auto *mark = std::get_if<hud::MarkEvent>(&event.what))
            Q_EMIT marked(mark->text);
    }
    Q_EMIT refreshed();
}

void Face::showActors(Countdowns countdowns, const QList<hud::Event> &events)
{
    QHash<hud::ActorKey, QList<hud::Event>> eventsOf;
    for (const hud::Event &event : events)
        eventsOf[event.subject].append(event);
    const bool namesSources =
        std::count_if(m_view.sources.cbegin(), m_view.sources.cend(),
                      [](const auto &source) { return !source.actors.isEmpty(); })
        > 1;

    auto gone = std::exchange(m_actors, {});
    m_order.clear();
    QList<KeyedListModel::Row> focus;
    QList<KeyedListModel::Row> others;
    for (const hud::SourceView &source : std::as_const(m_view.sources)) {
        for (const hud::ActorView &actor : source.actors) {
            const hud::ActorKey key{source.id, actor.id};
            std::shared_ptr<ActorModel> model = gone.take(key);
            if (!model) {
                model = makeQmlShared<ActorModel>(key);
                connect(model.get(), &ActorModel::tickWanted, this, [this, key] {
                    const hud::SourceView *own = hud::findById(m_view.sources, key.source);
                    if (!own || !own->isRunning())
                        return;
                    m_isTickWanted = true;
                    schedule();
                });
            }
            m_actors.insert(key, model);
            m_order.append(key);
            model->show({actor, m_profile, source.countdownTime,
                         countdowns == HoldCountdowns && source.isRunning()},
                        source, namesSources, eventsOf.value(key));
            (key == m_view.focus ? focus : others)
                .append(
                    {QString::number(quintptr(model.get())), {QVariant::fromValue(model.get())}});
        }
    }
    m_focus.setRows(focus);
    m_others.setRows(others);
    const bool haveEffects =
        std::any_of(m_actors.cbegin(), m_actors.cend(), [this](const auto &model) {
            return model->hasHadEffects() && model->key() != m_view.focus;
        });
    if (std::exchange(m_othersHaveEffects, haveEffects) != haveEffects)
        Q_EMIT othersHaveEffectsChanged();

    ActorModel *focused = m_view.focus ? actor(*m_view.focus) : nullptr;
    if (std::exchange(m_focused, focused) != focused)
        Q_EMIT focusedChanged();
    for (const std::shared_ptr<ActorModel> &model : std::as_const(gone))
        model->retire(eventsOf.value(model->key()));
}

void Face::showSources()
{
    QList<KeyedListModel::Row> rows;
    for (const hud::SourceView &source : std::as_const(m_view.sources)) {
        std::pair status(u"live"_s, tr("live"));
        if (source.stale)
            status = {u"stale"_s,
                      tr("stale, %1").arg(hud::formatElapsed(hud::toSeconds(source.age)))};
        else if (m_isReplay)
            status = {u"replay"_s, tr("replay")};
        else if (source.rate == 0)
            status = {u"paused"_s, tr("paused")};
        rows.append(
            {source.id, {source.id, source.name.simplified(), status.first, status.second}});
    }
    m_sources.setRows(rows);
}

void Face::schedule()
{
    const double speed = m_feed ? m_feed->speed() : 0;
    if (speed <= 0 || !(m_view.isCounting || m_isTickWanted))
        m_tick.stop();
    else if (!m_tick.isActive())
        m_tick.start(std::chrono::ceil<milliseconds>(m_profile.countdownInterval));

    if (speed > 0 && m_view.nextAgeing) {
        const auto wait = std::chrono::ceil<milliseconds>((*m_view.nextAgeing - m_view.at) / speed);
        m_ageing.start(std::clamp<milliseconds>(wait, 50ms, 1h));
    } else {
        m_ageing.stop();
    }
}
