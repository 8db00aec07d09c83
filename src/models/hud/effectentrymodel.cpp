#include "effectentrymodel.h"

#include "hud/display.h"
#include "hudmodel.h"
#include "protocol/sections.h"
#include "widgets/readings.h"

#include <QJSValue>
#include <QQmlInfo>

using namespace Qt::StringLiterals;

namespace {

/// Whether two entries are the same but for the time that has passed since the last tick.
bool differsOnlyByATick(const hud::EffectEntry &shown, hud::EffectEntry next)
{
    const auto isNear = [](std::optional<double> a, std::optional<double> b) {
        return a.has_value() == b.has_value()
               && std::abs(a.value_or(0) - b.value_or(0)) < hud::JitterSeconds;
    };
    // The last step to zero is never held, because no tick comes after it.
    if (!next.isCounting() || !isNear(shown.remaining, next.remaining)
        || !isNear(shown.elapsed, next.elapsed))
        return shown == next;
    if (next.remaining)
        next.remainingFraction = shown.remainingFraction;
    next.remaining = shown.remaining;
    next.elapsed = shown.elapsed;
    next.start = shown.start;
    return shown == next;
}

KeyedListModel::Row rowOf(const hud::EffectEntry &entry)
{
    const hud::EffectCell cell = hud::cellOf(entry);
    return {cell.key,
            {entry.ui.tag, cell.name, entry.ui.description, cell.icon, cell.kind, entry.stacks,
             cell.stacksText, display::orNull(entry.remaining), cell.fill, cell.timeText,
             cell.toolTip, display::paint(cell.paint)}};
}

} // namespace

EffectEntryModel::EffectEntryModel(QObject *parent)
    : KeyedListModel({"tag", "name", "description", "iconName", "kind", "stacks", "stacksText",
                      "remaining", "fill", "timeText", "toolTip", "paint"},
                     parent)
{
    connect(this, &EffectEntryModel::limitChanged, this, &EffectEntryModel::showRows);
}

HudModel *EffectEntryModel::hudModel() const
{
    return m_hudModel;
}

void EffectEntryModel::setHudModel(HudModel *hudModel)
{
    if (m_hudModel == hudModel)
        return;
    if (m_hudModel)
        m_hudModel->disconnect(this);
    m_hudModel = hudModel;
    if (hudModel)
        connect(hudModel, &HudModel::focusedChanged, this, &EffectEntryModel::attach);
    attach();
    Q_EMIT hudModelChanged();
}

ActorModel *EffectEntryModel::actor() const
{
    return m_actor;
}

void EffectEntryModel::setActor(ActorModel *actor)
{
    if (m_actor == actor)
        return;
    if (m_actor)
        disconnect(m_actor, &QObject::destroyed, this, nullptr);
    m_actor = actor;
    m_followsFocus = !actor; // An actor that goes leaves an empty list, not somebody else's.
    if (actor)
        connect(actor, &QObject::destroyed, this, &EffectEntryModel::actorChanged);
    attach();
    Q_EMIT actorChanged();
}

void EffectEntryModel::setUiOverride(const QVariant &entries)
{
    const QVariant plain = entries.metaType() == QMetaType::fromType<QJSValue>()
                               ? entries.value<QJSValue>().toVariant()
                               : entries;
    if (m_uiOverride == plain)
        return;
    try {
        const hud::Field list(QJsonValue::fromVariant(plain));
        hud::Remarks remarks;
        m_overridingTable =
            list.isSent() ? std::optional(hud::EffectUiTable(hud::readEffectUi(list, remarks)))
                          : std::nullopt;
    } catch (const hud::DecodeError &error) {
        qmlWarning(this) << "uiOverride" << error.complaint.text();
        return;
    }
    m_uiOverride = plain;
    refresh(false);
    Q_EMIT uiOverrideChanged();
}

void EffectEntryModel::attach()
{
    if (m_shown)
        disconnect(m_shown, &ActorModel::refreshed, this, nullptr);
    m_shown = m_followsFocus && m_hudModel ? m_hudModel->focused() : m_actor.data();
    if (m_shown)
        connect(m_shown, &ActorModel::refreshed, this, [this] { refresh(true); });
    refresh(false);
}

void EffectEntryModel::refresh(bool mayHold)
{
    QList<hud::EffectEntry> entries;
    if (m_shown) {
        const ActorFrame &frame = m_shown->frame();
        entries = m_overridingTable
                      ? hud::viewEffects(frame.actor.activeEffects, {&*m_overridingTable, 1},
                                         *frame.profile, frame.countdownTime)
                            .entries
                      : frame.actor.effects.entries;

        if (m_overridingTable
            && std::any_of(entries.cbegin(), entries.cend(),
                           std::mem_fn(&hud::EffectEntry::isCounting)))
            Q_EMIT m_shown->tickWanted();
        if (mayHold && frame.holdsCountdowns
            && std::equal(m_entries.cbegin(), m_entries.cend(), entries.cbegin(), entries.cend(),
                          differsOnlyByATick))
            return;
    }
    if (entries == m_entries)
        return;
    if (std::exchange(m_entries, entries).size() != entries.size())
        Q_EMIT totalChanged(); // First, as the limit may depend on it.
    showRows();
}

void EffectEntryModel::showRows()
{
    const QList<hud::EffectEntry> listed = m_entries.mid(0, m_limit);
    QList<Row> rows;
    std::transform(listed.cbegin(), listed.cend(), std::back_inserter(rows), rowOf);
    setRows(rows);
}
