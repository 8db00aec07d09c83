#include "stagemodel.h"

#include "models/notifier.h"
#include "models/qmlshared.h"
#include "profiles/display.h"

StageModel::StageModel(QObject *parent)
    : KeyedListModel({"widgetId", "kind", "style", "anchor", "shift", "baseWidth", "magnification",
                      "empty", "panel"},
                     parent)
{
}

QString StageModel::keyColor() const
{
    return display::paint({{}, m_look.overlay.keyColor});
}

void StageModel::show(const hud::Look &look, const hud::OverlayScene &scene)
{
    if (look != m_look) {
        const Notifier notifier(this);
        m_look = look;
        Q_EMIT lookChanged();
    }
    const auto earlier = std::exchange(m_panels, {});
    QList<Row> rows;
    for (const auto &[widget, content, members, isEmpty] : scene.widgets) {
        const auto panel =
            earlier.contains(widget.id) ? earlier[widget.id] : makeQmlShared<PanelModel>();
        panel->show(content, members);
        m_panels.insert(widget.id, panel);
        rows.append({widget.id,
                     {widget.id, hud::widgetKindNames().at(int(widget.kind)),
                      hud::widgetStyleNames().at(int(widget.style)), widget.anchor, widget.shift(),
                      widget.width, widget.scale, isEmpty, QVariant::fromValue(panel.get())}});
    }
    setRows(rows);
    m_alerts.show(scene.alerts);
}
