#include "widgetmodel.h"

#include "hud/display.h"

#include <QPolygonF>

namespace {

using Rows = QList<KeyedListModel::Row>;

QByteArrayList gaugePlaceRoles()
{
    return {"box", "fade", "round", "bare", "curve", "eases", "trails", "mirrored"};
}

QByteArrayList ownGaugeRoles()
{
    return gaugePlaceRoles() << "name"
                             << "valueText"
                             << "fill"
                             << "paint";
}

QVariantList placeOf(const hud::GaugePart &part)
{
    return {part.box,
            part.opacity,
            part.form == hud::GaugePart::Ring,
            part.form == hud::GaugePart::Flash,
            part.curve,
            part.motion != hud::GaugePart::Still,
            part.motion == hud::GaugePart::Trails,
            part.isMirrored};
}

QByteArrayList emblemPlaceRoles()
{
    return {"box", "fade", "drains"};
}

QVariantList placeOf(const hud::EmblemPart &part)
{
    return {part.box, part.opacity, part.drains};
}

KeyedListModel::Row rowOf(const hud::IconPart &it)
{
    return {it.key,
            {it.box, it.opacity, it.name, display::paint(it.paint), it.covers, it.edges.corner,
             it.edges.slant}};
}

KeyedListModel::Row rowOf(const hud::TextPart &it)
{
    constexpr std::array Alignments{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    const hud::TextStyle &style = it.style;
    return {it.key,
            {it.box, it.opacity, it.text, it.role, style.size, style.smallest, int(style.weight),
             int(Alignments.at(style.align)), style.color, style.backdrop}};
}

KeyedListModel::Row rowOf(const hud::TapPart &it)
{
    return {it.key, {it.box, it.opacity, int(it.kind), it.value, it.label}};
}

template<typename Part>
void showParts(KeyedListModel &model, const QList<Part> &before, const QList<Part> &parts)
{
    if (parts == before)
        return;
    Rows rows;
    rows.reserve(parts.size());
    for (const Part &part : parts)
        rows.append(rowOf(part));
    model.setRows(rows);
}

template<typename Part>
double rightOfChanges(const QList<Part> &before, const QList<Part> &parts)
{
    double right = 0;
    for (qsizetype i = 0; i < parts.size(); ++i) {
        if (parts.at(i).box.right() > right && (i >= before.size() || parts.at(i) != before.at(i)))
            right = parts.at(i).box.right();
    }
    return right;
}

template<typename List>
const QByteArrayList &rolesOf()
{
    static const QByteArrayList roles = List().roles();
    return roles;
}

} // namespace

WidgetModel::WidgetModel()
    : m_meters(rolesOf<MeterListModel>(), gaugePlaceRoles(), this)
    , m_bars(rolesOf<AttributeBarModel>(), gaugePlaceRoles(), this)
    , m_effects(rolesOf<EffectEntryModel>(), emblemPlaceRoles(), this)
    , m_slots(rolesOf<SlotListModel>(), {"box", "fade"}, this)
    , m_pet(gaugePlaceRoles() << "pet", this)
    , m_gauges(ownGaugeRoles(), this)
    , m_tracks(ownGaugeRoles(), this)
    , m_emblems(emblemPlaceRoles() << "name"
                                   << "iconName"
                                   << "kind"
                                   << "paint"
                                   << "fill",
                this)
{
}

void WidgetModel::show(const hud::Panel &panel, std::shared_ptr<ActorModel> actor)
{
    // The lists let go of the earlier character before it may be deleted.
    const std::shared_ptr<ActorModel> earlier = std::exchange(m_actor, std::move(actor));
    if (panel == m_panel && m_actor == earlier)
        return;
    const hud::Panel before = std::exchange(m_panel, panel);
    if (panel.plates != before.plates)
        showPlates();
    showParts(m_icons, before.icons, panel.icons);
    showParts(m_texts, before.texts, panel.texts);
    showParts(m_taps, before.taps, panel.taps);
    if (m_actor != earlier || panel.gauges != before.gauges)
        showGauges();
    if (m_actor != earlier || panel.emblems != before.emblems)
        showEmblems();
    if (m_actor != earlier || panel.slots != before.slots)
        showSlots();
    if (const double right = std::max(rightOfChanges(before.gauges, panel.gauges),
                                      rightOfChanges(before.texts, panel.texts));
        right > 0)
        Q_EMIT valuesChanged(right);
}

void WidgetModel::showPlates()
{
    Rows plates;
    Rows polygons;
    int depth = -int(m_panel.plates.size());
    for (const hud::PlatePart &it : std::as_const(m_panel.plates)) {
        QVariantList values{it.box, it.opacity, depth++, display::paint(it.paint)};
        if (it.outline.isEmpty()) {
            plates.append({it.key, values << it.corner});
        } else {
            polygons.append({it.key, values << QPolygonF(it.outline)
                                            << display::paint(it.gradient.value_or(it.paint))
                                            << it.border << display::paint(it.borderPaint)});
        }
    }
    m_plates.setRows(plates);
    m_polygons.setRows(polygons);
}

void WidgetModel::showGauges()
{
    PlacedList::Places meters;
    PlacedList::Places bars;
    Rows pet;
    Rows others;
    Rows tracks;
    for (const hud::GaugePart &part : std::as_const(m_panel.gauges)) {
        const hud::Gauge &gauge = part.gauge;
        const hud::Layer layer = gauge.layers.value(0);
        switch (m_actor ? gauge.subject : hud::Gauge::Other) {
        case hud::Gauge::OfMeter:
            meters.insert(gauge.id, placeOf(part));
            break;
        case hud::Gauge::OfBar:
            bars.insert(gauge.id, placeOf(part));
            break;
        case hud::Gauge::OfPet:
            pet.append({part.key, placeOf(part) << QVariant::fromValue(m_actor->pet())});
            break;
        case hud::Gauge::Other:
        case hud::Gauge::Guessed:
            (part.form == hud::GaugePart::Track && part.motion == hud::GaugePart::Still ? tracks
                                                                                        : others)
                .append({part.key, placeOf(part) << gauge.label << gauge.valueTexts.value(0)
                                                 << layer.fill << display::paint(layer.paint)});
            break;
        }
    }
    m_meters.show(meters.isEmpty() ? nullptr : m_actor->meters(), meters);
    m_bars.show(bars.isEmpty() ? nullptr : m_actor->bars(), bars);
    m_pet.setRows(pet);
    m_gauges.setRows(others);
    m_tracks.setRows(tracks);
}

void WidgetModel::showSlots()
{
    PlacedList::Places places;
    for (const hud::Part &part : std::as_const(m_panel.slots))
        places.insert(part.key, {part.box, part.opacity});
    m_slots.show(m_actor && !places.isEmpty() ? m_actor->slotList() : nullptr, places);
}

void WidgetModel::showEmblems()
{
    PlacedList::Places effects;
    Rows others;
    for (const hud::EmblemPart &part : std::as_const(m_panel.emblems)) {
        const hud::EffectCell &cell = part.cell;
        if (part.isEffect && m_actor)
            effects.insert(cell.key, placeOf(part));
        else
            others.append({part.key, placeOf(part) << cell.name << cell.icon << cell.kind
                                                   << display::paint(cell.paint) << cell.fill});
    }
    m_effects.show(effects.isEmpty() ? nullptr : m_actor->effects(), effects);
    m_emblems.setRows(others);
}
