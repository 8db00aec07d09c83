#include "layoutmodel.h"

#include "models/qmlshared.h"

using namespace Qt::StringLiterals;

namespace {

bool anyFlashes(const QList<hud::Alert> &alerts, qint64 afterSerial = -1)
{
    return std::any_of(alerts.begin(), alerts.end(), [afterSerial](const hud::Alert &alert) {
        return alert.flashes && alert.serial > afterSerial;
    });
}

} // namespace

LayoutModel::LayoutModel(QObject *parent)
    : KeyedListModel({"widgetId", "box", "parts", "label", "choice"}, parent)
    , m_look(makeQmlShared<HudLook>(HudLook::Values()))
{
    connect(this, &LayoutModel::requestChanged, this, [this] {
        showLook();
        showScene();
    });
}

LayoutModel::~LayoutModel()
{
    // QML may hold them for a while yet, and they would go on following their characters.
    for (const std::shared_ptr<WidgetModel> &widget : std::as_const(m_widgets))
        widget->show({}, nullptr);
}

void LayoutModel::setHudModel(HudModel *hudModel)
{
    if (m_hudModel == hudModel)
        return;
    if (m_hudModel)
        m_hudModel->disconnect(this);
    m_hudModel = hudModel;
    if (hudModel) {
        connect(hudModel, &HudModel::profileChanged, this, &LayoutModel::showLook);
        connect(hudModel, &HudModel::refreshed, this, &LayoutModel::showScene);
    }
    Q_EMIT hudModelChanged();
    Q_EMIT requestChanged();
}

bool LayoutModel::isFlashing() const
{
    return anyFlashes(m_scene.alerts);
}

void LayoutModel::follow(int row)
{
    const hud::ActorKey actor = m_scene.panels.value(row).actor;
    if (m_hudModel)
        m_hudModel->follow(actor.source, actor.actor);
}

hud::Screen LayoutModel::screen() const
{
    return hud::Screen(std::max<qsizetype>(0, hud::screenNames().indexOf(m_screen)));
}

void LayoutModel::showLook()
{
    if (!m_hudModel)
        return;
    const hud::Profile &profile = m_hudModel->profile();
    HudLook::Values values{profile.colorsOn(screen()), profile.animates,
                           screen() == hud::Screen::Overlay};
    if (m_isKeyed && profile.overlay.keyColor)
        values.colors.insert(u"key"_s, *profile.overlay.keyColor);
    if (values == m_look->values())
        return;
    const auto earlier = std::exchange(m_look, makeQmlShared<HudLook>(values));
    Q_EMIT lookChanged();
}

void LayoutModel::showScene()
{
    hud::Scene scene;
    if (m_hudModel) {
        scene = hud::buildScene(m_hudModel->frame(), m_hudModel->memory(),
                                {screen(), m_size.toSize(), m_only, m_showsFocusAlone,
                                 m_look->values().colors.contains(u"key"_s)});
    }
    const hud::Scene before = std::exchange(m_scene, std::move(scene));

    showPanels();
    if (before.frames != m_scene.frames)
        Q_EMIT framesChanged();

    qint64 lastSerial = 0;
    for (const hud::Alert &alert : before.alerts)
        lastSerial = std::max(lastSerial, alert.serial);
    if (anyFlashes(before.alerts) != isFlashing())
        Q_EMIT flashingChanged();
    if (anyFlashes(m_scene.alerts, lastSerial))
        Q_EMIT flashed();
}

void LayoutModel::showPanels()
{
    auto gone = std::exchange(m_widgets, {});
    QList<Row> rows;
    for (const hud::Panel &panel : std::as_const(m_scene.panels)) {
        const auto parts =
            gone.contains(panel.key) ? gone.take(panel.key) : makeQmlShared<WidgetModel>();
        parts->show(panel, m_hudModel->actor(panel.actor));
        m_widgets.insert(panel.key, parts);
        rows.append({panel.key,
                     {panel.widgetId, panel.box, QVariant::fromValue(parts.get()), panel.label,
                      panel.isChoice}});
    }
    setRows(rows);
    for (const std::shared_ptr<WidgetModel> &parts : std::as_const(gone))
        parts->show({}, nullptr);
}
