#include "layoutmodel.h"

#include "models/notifier.h"
#include "models/qmlshared.h"
#include "profiles/display.h"

LayoutModel::LayoutModel(QObject *parent)
    : KeyedListModel({"widgetId", "kind", "style", "anchor", "shift", "baseWidth", "magnification",
                      "empty", "widgetData"},
                     parent)
{
}

QString LayoutModel::keyColor() const
{
    return display::paint({{}, m_look.overlay.keyColor});
}

void LayoutModel::show(const hud::Look &look, const hud::OverlayScene &scene)
{
    if (look != m_look) {
        const Notifier notifier(this);
        m_look = look;
        Q_EMIT lookChanged();
    }
    const auto earlier = std::exchange(m_widgets, {});
    QList<Row> rows;
    for (const auto &[widget, content, members, isEmpty] : scene.widgets) {
        const auto widgetData =
            earlier.contains(widget.id) ? earlier[widget.id] : makeQmlShared<WidgetModel>();
        widgetData->show(content, members);
        m_widgets.insert(widget.id, widgetData);
        rows.append({widget.id,
                     {widget.id, hud::widgetKindNames().at(int(widget.kind)),
                      hud::widgetStyleNames().at(int(widget.style)), widget.anchor, widget.shift(),
                      widget.width, widget.scale, isEmpty, QVariant::fromValue(widgetData.get())}});
    }
    setRows(rows);
    m_alerts.show(scene.alerts);
}
