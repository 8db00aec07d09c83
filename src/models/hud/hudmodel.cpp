#include "hudmodel.h"

#include "animationclock.h"
#include "models/qmlshared.h"
#include "widgets/readings.h"

using hud::ViewUpdater;

HudModel::HudModel(hud::Profile profile, QObject *parent)
    : QObject(parent)
    , m_updater(std::move(profile), this)
{
    m_frame.profile = m_updater.profile();
    connect(&m_updater, &ViewUpdater::refreshed, this,
            [this](const QList<hud::Event> &events, ViewUpdater::Countdowns countdowns) {
                show(m_updater.frame(), events, countdowns);
            });
    connect(&m_updater, &ViewUpdater::alerted, this, &HudModel::alerted);
    connect(this, &HudModel::unseenChanged, this, [this] {
        if (!m_isUnseen)
            m_updater.refresh();
    });
}

void HudModel::setStream(hud::StateStream *stream, bool isReplay)
{
    m_isReplay = isReplay;
    m_updater.setStream(stream);
}

void HudModel::setIsReplay(bool isReplay)
{
    m_isReplay = isReplay;
    showSources();
}

void HudModel::setProfile(hud::Profile profile)
{
    if (profile != m_updater.profile())
        m_updater.setProfile(std::move(profile));
}

void HudModel::retranslate()
{
    const auto outdated = std::exchange(m_actors, {});
    m_updater.refresh();
}

MatchModel *HudModel::match()
{
    if (!m_match) {
        m_match = std::make_unique<MatchModel>(this);
        showMatch();
    }
    return m_match.get();
}

void HudModel::follow(const QString &sourceId, const QString &actorId)
{
    m_updater.choose(hud::ActorKey{sourceId, actorId});
}

void HudModel::followTheGame()
{
    m_updater.choose({});
}

void HudModel::followNeighbour(int offset)
{
    if (!m_focused)
        return;
    const qsizetype count = m_order.size();
    m_updater.choose(
        m_order.at((m_order.indexOf(m_focused->key()) + offset % count + count) % count));
}

void HudModel::show(hud::ViewFrame frame, const QList<hud::Event> &events,
                    ViewUpdater::Countdowns countdowns)
{
    const hud::ViewFrame before = std::exchange(m_frame, std::move(frame));
    m_memory.note(view());
    if (!m_isUnseen) {
        AnimationClock::noteUpdate();
        showActors(countdowns, events);
    }
    if (m_match)
        showMatch();
    showSources();
    if (before.isPinned != isPinned())
        Q_EMIT pinnedChanged();
    if (before.profile != profile())
        Q_EMIT profileChanged();
    Q_EMIT refreshed();
}

std::shared_ptr<ActorModel> HudModel::makeActor(const hud::ActorKey &key)
{
    auto model = makeQmlShared<ActorModel>(key);
    connect(model.get(), &ActorModel::tickWanted, this, [this, key] {
        const hud::SourceView *own = hud::findById(view().sources, key.source);
        if (own && own->isRunning())
            m_updater.wantTick();
    });
    return model;
}

void HudModel::showActors(ViewUpdater::Countdowns countdowns, const QList<hud::Event> &events)
{
    QHash<hud::ActorKey, QList<hud::Event>> eventsOf;
    for (const hud::Event &event : events)
        eventsOf[event.subject].append(event);
    const hud::View view = m_frame.view;
    const auto sharedProfile = std::make_shared<const hud::Profile>(profile());
    const bool namesSources = hud::mixesSources(view);

    auto gone = std::exchange(m_actors, {});
    m_order.clear();

    for (const hud::SourceView &source : view.sources) {
        for (const hud::ActorView &actor : source.actors) {
            const hud::ActorKey key{source.id, actor.id};
            const auto model = gone.contains(key) ? gone.take(key) : makeActor(key);
            m_actors.insert(key, model);
            m_order.append(key);
            model->show({actor, sharedProfile, source.countdownTime,
                         countdowns == ViewUpdater::HoldCountdowns && source.isRunning()},
                        source, namesSources, eventsOf.value(key));
        }
    }

    ActorModel *focused = view.focus ? actor(*view.focus).get() : nullptr;
    if (std::exchange(m_focused, focused) != focused)
        Q_EMIT focusedChanged();
    for (const std::shared_ptr<ActorModel> &model : std::as_const(gone))
        model->retire(eventsOf.value(model->key()));
}

void HudModel::showMatch()
{
    const QList<hud::SourceView> &all = view().sources;
    if (view().focus)
        m_match->show(hud::findById(all, view().focus->source));
    else
        m_match->show(all.isEmpty() ? nullptr : &all.first());
}

void HudModel::showSources()
{
    QList<KeyedListModel::Row> rows;
    for (const hud::SourceView &source : view().sources) {
        const auto [name, status, statusText] = hud::statusOf(source, m_isReplay);
        rows.append({source.id, {source.id, name, status, statusText}});
    }
    m_sources.setRows(rows);
}
