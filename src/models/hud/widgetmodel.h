#pragma once

#include "actormodel.h"
#include "placedlist.h"
#include "widgets/scene.h"

#include <QRectF>

/// What one widget shows of one character: that character's own models, each row with its place,
/// and lists of the parts around them.
///
/// Every list has the roles `box` and `fade`. Gauges also have `round`, `bare`, `curve`, `eases`,
/// `trails` and `mirrored`, and emblems `drains`.
class WidgetModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from a LayoutModel")
    Q_PROPERTY(PlacedList *meters READ meters CONSTANT FINAL)
    Q_PROPERTY(PlacedList *bars READ bars CONSTANT FINAL)
    Q_PROPERTY(PlacedList *effects READ effects CONSTANT FINAL)
    Q_PROPERTY(PlacedList *slotList READ slotList CONSTANT FINAL)
    /// One row or none, with the character's PetHealthBar as `pet`.
    Q_PROPERTY(KeyedListModel *pet READ pet CONSTANT FINAL)
    /// Those that are none of the above, such as health. Roles: `name`, `valueText`, `fill`,
    /// `paint`.
    Q_PROPERTY(KeyedListModel *gauges READ gauges CONSTANT FINAL)
    /// Those of them that are straight and never move, and so can be lighter. The same roles.
    Q_PROPERTY(KeyedListModel *tracks READ tracks CONSTANT FINAL)
    /// Those that are no effects. Roles: `name`, `iconName`, `kind`, `paint`, `fill`.
    Q_PROPERTY(KeyedListModel *emblems READ emblems CONSTANT FINAL)
    /// Roles: `depth`, which orders these and the next among each other, `paint` and `corner`.
    Q_PROPERTY(KeyedListModel *plates READ plates CONSTANT FINAL)
    /// Roles: `depth`, `paint`, `outline`, `gradient`, `borderWidth`, `borderPaint`.
    Q_PROPERTY(KeyedListModel *polygons READ polygons CONSTANT FINAL)
    /// Roles: `name`, `paint`, `covers`, `corner`, `slant`.
    Q_PROPERTY(KeyedListModel *icons READ icons CONSTANT FINAL)
    /// Roles: `text`, `purpose`, `size`, `smallest`, `weight`, `alignment`, `paint`, `backdrop`.
    Q_PROPERTY(KeyedListModel *texts READ texts CONSTANT FINAL)
    /// Roles: `kind`, `value`, `label`, as `hud::TapPart` has them.
    Q_PROPERTY(KeyedListModel *taps READ taps CONSTANT FINAL)

public:
    WidgetModel();

    PlacedList *meters() { return &m_meters; }
    PlacedList *bars() { return &m_bars; }
    PlacedList *effects() { return &m_effects; }
    PlacedList *slotList() { return &m_slots; }
    KeyedListModel *pet() { return &m_pet; }
    KeyedListModel *gauges() { return &m_gauges; }
    KeyedListModel *tracks() { return &m_tracks; }
    KeyedListModel *emblems() { return &m_emblems; }
    KeyedListModel *plates() { return &m_plates; }
    KeyedListModel *polygons() { return &m_polygons; }
    KeyedListModel *icons() { return &m_icons; }
    KeyedListModel *texts() { return &m_texts; }
    KeyedListModel *taps() { return &m_taps; }

    /// `actor` is null for a panel of nobody.
    void show(const hud::Panel &panel, std::shared_ptr<ActorModel> actor);

Q_SIGNALS:
    /// Of gauges or texts, none of which reaches further to the right than this.
    void valuesChanged(double right);

private:
    void showPlates();
    void showGauges();
    void showEmblems();
    void showSlots();

    hud::Panel m_panel;
    std::shared_ptr<ActorModel> m_actor;
    PlacedList m_meters;
    PlacedList m_bars;
    PlacedList m_effects;
    PlacedList m_slots;
    KeyedListModel m_pet;
    KeyedListModel m_gauges;
    KeyedListModel m_tracks;
    KeyedListModel m_emblems;
    KeyedListModel m_plates{{"box", "fade", "depth", "paint", "corner"}, this};
    KeyedListModel m_polygons{
        {"box", "fade", "depth", "paint", "outline", "gradient", "borderWidth", "borderPaint"},
        this};
    KeyedListModel m_icons{{"box", "fade", "name", "paint", "covers", "corner", "slant"}, this};
    KeyedListModel m_texts{{"box", "fade", "text", "purpose", "size", "smallest", "weight",
                            "alignment", "paint", "backdrop"},
                           this};
    KeyedListModel m_taps{{"box", "fade", "kind", "value", "label"}, this};
};
