#include "widgetmodel.h"

#include "models/notifier.h"
#include "models/qmlshared.h"
#include "profiles/display.h"

namespace {

QList<KeyedListModel::Row> gaugeRows(const hud::WidgetData &widgetData)
{
    QList<KeyedListModel::Row> rows;
    for (const hud::Gauge &gauge : widgetData.gauges) {
        QList<qreal> fills;
        QStringList paints;
        for (const hud::Gauge::Layer &layer : gauge.layers) {
            fills.append(layer.fill);
            paints.append(display::paint(layer.paint));
        }
        QStringList icons;
        QStringList monograms;
        for (const hud::EffectCell &badge : gauge.badges) {
            icons.append(badge.icon);
            monograms.append(badge.monogram);
        }
        // Keyed by the actor too, so that a change of focus is not drawn as damage.
        rows.append({widgetData.key() + gauge.key,
                     {gauge.label, gauge.icon, display::paint(gauge.paint), gauge.valueText,
                      gauge.briefText, QVariant::fromValue(fills), paints,
                      !gauge.layers.isEmpty() && gauge.layers.last().isHalf, gauge.trend,
                      gauge.pulse, double(gauge.pulseCount), icons, monograms}});
    }
    return rows;
}

QList<KeyedListModel::Row> effectRows(const hud::WidgetData &widgetData)
{
    QList<KeyedListModel::Row> rows;
    for (const hud::EffectCell &cell : widgetData.effects) {
        rows.append({cell.key,
                     {cell.name, cell.icon, cell.monogram, cell.kind, display::paint(cell.paint),
                      cell.stacksText, cell.fill, cell.timeText}});
    }
    return rows;
}

} // namespace

bool WidgetModel::hasTimes() const
{
    return std::any_of(m_data.effects.begin(), m_data.effects.end(),
                       [](const hud::EffectCell &cell) { return !cell.timeText.isEmpty(); });
}

void WidgetModel::show(const hud::WidgetData &widgetData, const QList<hud::WidgetData> &members)
{
    if (widgetData != m_data) {
        const Notifier notifier(this);
        const hud::WidgetData before = std::exchange(m_data, widgetData);
        if (before.gauges != widgetData.gauges || before.actor != widgetData.actor)
            m_gauges.setRows(gaugeRows(widgetData));
        if (before.effects != widgetData.effects)
            m_effects.setRows(effectRows(widgetData));
    }
    if (!members.isEmpty() || m_members.count() > 0)
        showMembers(members);
}

void WidgetModel::showMembers(const QList<hud::WidgetData> &members)
{
    const auto earlier = std::exchange(m_memberModels, {});
    QList<KeyedListModel::Row> rows;
    bool haveEffects = false;
    for (const hud::WidgetData &member : members) {
        const QString key = member.key();
        const auto model = earlier.contains(key) ? earlier[key] : makeQmlShared<WidgetModel>();
        model->show(member);
        m_memberModels.insert(key, model);
        rows.append({key, {QVariant::fromValue(model.get())}});
        haveEffects = haveEffects || !member.effects.isEmpty();
    }
    m_members.setRows(rows);
    // It stays true, so that the bars do not jump each time that the last effect ends.
    haveEffects = haveEffects || (m_membersHaveEffects && !members.isEmpty());
    if (std::exchange(m_membersHaveEffects, haveEffects) != haveEffects)
        Q_EMIT membersHaveEffectsChanged();
}
