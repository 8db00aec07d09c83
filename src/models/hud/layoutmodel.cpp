#include "layoutmodel.h"

#include "hud/text.h"
#include "models/qmlshared.h"

#include <QPauseAnimation>

using namespace Qt::StringLiterals;

namespace {

bool anyFlashes(const QList<hud::Alert> &alerts, qint64 afterSerial = -1)
{
    return std::any_of(alerts.begin(), alerts.end(), [afterSerial](const hud::Alert &alert) {
        return alert.does.flashes && alert.serial > afterSerial;
    });
}

} // namespace

LayoutModel::LayoutModel(QObject *parent)
    : KeyedListModel(
        {"widgetId", "box", "parts", "label", "font", "outlined", "choice", "entering", "leaving"},
        parent)
    , m_look(makeQmlShared<HudLook>(HudLook::Values()))
{
    connect(this, &LayoutModel::requestChanged, this, [this] {
        showLook();
        showScene();
    });
    connect(this, &LayoutModel::pointerChanged, this, &LayoutModel::showTip);
}

LayoutModel::~LayoutModel()
{
    // QML may hold them for a while yet, and they would go on following their characters.
    for (const Shown &shown : std::as_const(m_shown))
        shown.parts->show({}, nullptr);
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
    const hud::ActorKey actor = m_shown.value(row).panel.actor;
    if (m_hudModel)
        m_hudModel->follow(actor.source, actor.actor);
}

QVariant LayoutModel::summary() const
{
    return m_summary ? QVariant::fromValue(*m_summary) : QVariant();
}

void LayoutModel::setSummary(const QVariant &summary)
{
    m_summary = summary.isValid() ? std::optional(summary.value<hud::Summary>()) : std::nullopt;
    m_browsing = {};
    Q_EMIT requestChanged();
}

void LayoutModel::tap(int kind, const QString &value)
{
    if (kind == hud::TapPart::Timer) {
        Q_EMIT timerTapped(value);
    } else if (kind == hud::TapPart::Value) {
        Q_EMIT valueTapped(value);
    } else {
        (kind == hud::TapPart::Recap ? m_browsing.recap : m_browsing.summary) = value;
        // Queued, since the button that was tapped may go.
        QMetaObject::invokeMethod(this, &LayoutModel::showScene, Qt::QueuedConnection);
    }
}

hud::Screen LayoutModel::screen() const
{
    return hud::screenNamed(m_screen);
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
                                 m_look->values().colors.contains(u"key"_s),
                                 m_showsPreset ? std::optional(m_preset) : std::nullopt, m_browsing,
                                 m_hudModel->isReplay(), m_isEdited, hud::pointerTo(m_summary)});
    }
    const hud::Scene before = std::exchange(m_scene, std::move(scene));

    showPanels(before);
    showTip();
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

void LayoutModel::showPanels(const hud::Scene &before)
{
    const auto moves = [this](const hud::Panel &panel, const hud::Scene &without) {
        return m_look->animates() && (panel.isPassing || without.hidden.contains(panel.widgetId));
    };
    const bool isFirst = before.frames.isEmpty() && before.hidden.isEmpty();
    QList<Shown> earlier = std::exchange(m_shown, {});
    QHash<QString, qsizetype> places;
    for (qsizetype i = 0; i < earlier.size(); ++i)
        places.insert(earlier.at(i).panel.key, i);
    m_shown.reserve(m_scene.panels.size());
    for (const hud::Panel &panel : std::as_const(m_scene.panels)) {
        const qsizetype place = places.value(panel.key, -1);
        m_shown.append(
            place < 0
                ? Shown{panel, makeQmlShared<WidgetModel>(), !isFirst && moves(panel, before)}
                : Shown{panel, std::move(earlier[place].parts), earlier.at(place).isEntering});
        m_shown.last().parts->show(panel, m_hudModel->actor(panel.actor));
    }

    earlier.removeIf([](const Shown &it) { return !it.parts; });
    for (Shown &gone : earlier) {
        if (!gone.isLeaving && !moves(gone.panel, m_scene))
            continue;
        if (!std::exchange(gone.isLeaving, true))
            startLeaving(gone.panel.key);
        m_shown.append(gone);
    }
    showRows();
    for (const Shown &gone : std::as_const(earlier)) {
        if (!gone.isLeaving)
            gone.parts->show({}, nullptr);
    }
}

void LayoutModel::showRows()
{
    QList<Row> rows;
    for (const auto &[panel, parts, isEntering, isLeaving] : std::as_const(m_shown)) {
        rows.append({panel.key,
                     {panel.widgetId, panel.box, QVariant::fromValue(parts.get()), panel.label,
                      panel.font, panel.isOutlined, panel.isChoice, isEntering, isLeaving}});
    }
    setRows(rows);
}

void LayoutModel::showTip()
{
    std::pair<QString, QRectF> tip;
    for (const hud::Panel &panel : std::as_const(m_scene.panels)) {
        if (!m_hudModel || !panel.box.contains(m_pointer))
            continue;
        const auto placeOf = [&](const hud::Part &it) {
            return it.box.translated(panel.box.topLeft());
        };
        for (const hud::EmblemPart &emblem : panel.emblems) {
            if (placeOf(emblem).contains(m_pointer))
                tip = {emblem.cell.toolTip, placeOf(emblem)};
        }
        const hud::ActorView *actor = m_hudModel->view().actor(panel.actor);
        for (const hud::Part &place : panel.slots) {
            const hud::SlotView *slot = actor ? hud::findById(actor->slots, place.key) : nullptr;
            if (slot && placeOf(place).contains(m_pointer))
                tip = {hud::oneLine(slot->name), placeOf(place)};
        }
    }
    if (std::exchange(m_tip, tip) != tip)
        Q_EMIT tipChanged();
}

void LayoutModel::startLeaving(const QString &key)
{
    // No timer, since a clip steps the animations' clock by itself.
    auto *wait = new QPauseAnimation(m_look->passage(), this);
    connect(wait, &QPauseAnimation::finished, this, [this, key] {
        const auto left = std::find_if(m_shown.cbegin(), m_shown.cend(), [&](const Shown &it) {
            return it.isLeaving && it.panel.key == key;
        });
        if (left == m_shown.cend())
            return;
        const Shown gone = m_shown.takeAt(left - m_shown.cbegin());
        showRows();
        gone.parts->show({}, nullptr);
    });
    wait->start(QAbstractAnimation::DeleteWhenStopped);
}
