#include "panelmodel.h"

#include "models/notifier.h"
#include "models/qmlshared.h"
#include "profiles/display.h"

namespace {

QList<KeyedListModel::Row> gaugeRows(const hud::Panel &panel)
{
    QList<KeyedListModel::Row> rows;
    for (const hud::Gauge &gauge : panel.gauges) {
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
        rows.append({panel.key() + gauge.key,
                     {gauge.label, gauge.icon, display::paint(gauge.paint), gauge.valueText,
                      gauge.briefText, QVariant::fromValue(fills), paints,
                      !gauge.layers.isEmpty() && gauge.layers.last().isHalf, gauge.trend,
                      gauge.pulse, double(gauge.pulseCount), icons, monograms}});
    }
    return rows;
}

QList<KeyedListModel::Row> effectRows(const hud::Panel &panel)
{
    QList<KeyedListModel::Row> rows;
    for (const hud::EffectCell &cell : panel.effects) {
        rows.append({cell.key,
                     {cell.name, cell.icon, cell.monogram, cell.kind, display::paint(cell.paint),
                      cell.stacksText, cell.fill, cell.timeText}});
    }
    return rows;
}

} // namespace

bool PanelModel::hasTimes() const
{
    return std::any_of(m_panel.effects.begin(), m_panel.effects.end(),
                       [](const hud::EffectCell &cell) { return !cell.timeText.isEmpty(); });
}

void PanelModel::show(const hud::Panel &panel, const QList<hud::Panel> &members)
{
    if (panel != m_panel) {
        const Notifier notifier(this);
        const hud::Panel before = std::exchange(m_panel, panel);
        if (before.gauges != panel.gauges || before.actor != panel.actor)
            m_gauges.setRows(gaugeRows(panel));
        if (before.effects != panel.effects)
            m_effects.setRows(effectRows(panel));
    }
    if (!members.isEmpty() || m_members.count() > 0)
        showMembers(members);
}

void PanelModel::showMembers(const QList<hud::Panel> &members)
{
    const auto earlier = std::exchange(m_memberModels, {});
    QList<KeyedListModel::Row> rows;
    bool haveEffects = false;
    for (const hud::Panel &member : members) {
        const QString key = member.key();
        const auto model = earlier.contains(key) ? earlier[key] : makeQmlShared<PanelModel>();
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
