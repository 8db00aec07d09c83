#pragma once

#include "hud/view.h"

// An actor as it reads on screen, for the window and the pages alike. Neither has to work anything
// out: every text is final.
namespace hud {

struct EffectCell
{
    QString key;
    QString name;
    QString icon;
    QString monogram;
    QString kind;
    Paint paint;
    QString stacksText;
    double fill = -1; ///< The share of its time that is left; negative for none.
    QString timeText;
    QString toolTip;

    bool operator==(const EffectCell &) const = default;
};

/// A meter, an attribute bar or a pet.
struct Gauge
{
    struct Layer
    {
        double fill = 0;
        Paint paint;
        bool isHalf = false; ///< Leaves the layer beneath in sight.

        bool operator==(const Layer &) const = default;
    };

    QString key;
    QString label;
    QString icon;
    Paint paint;
    QString valueText;
    QString briefText;
    QList<Layer> layers; ///< None for a number without a maximum.
    int trend = 0;
    qint64 pulseCount = 0;
    int pulse = NoPulse;
    QList<EffectCell> badges;

    bool operator==(const Gauge &) const = default;
};

struct Heading
{
    QString name;
    QString caption;
    QString status; ///< Why its values stand still: "stale", "dead" or "paused"; else empty.
    QString statusText;

    bool isFaded() const { return status == "stale"_L1 || status == "dead"_L1; }

    bool operator==(const Heading &) const = default;
};

/// Some or all of one actor.
struct WidgetData
{
    ActorKey actor;
    Heading heading;
    QString valueText; ///< The first gauge's, in full and as a percentage.
    QString briefText;
    QList<Gauge> gauges;
    QList<EffectCell> effects;
    qsizetype moreEffects = 0;
    qsizetype moreMembers = 0; ///< Of a party, past its widget's limit.

    QString key() const;

    bool operator==(const WidgetData &) const = default;
};

struct SourceStatus
{
    QString name;
    QString status; ///< "live", "paused", "refusing", "stale" or "replay".
    QString statusText;

    bool operator==(const SourceStatus &) const = default;
};

SourceStatus statusOf(const SourceView &source, bool isReplay);
/// Whether a view has characters of more than one source, so that captions must name theirs.
bool mixesSources(const View &view);
Heading headingOf(const ActorView &actor, const SourceView &source, bool namesSource);

EffectCell cellOf(const EffectEntry &entry);
QList<EffectCell> symbolsOf(const Pet &pet, const QSet<QString> &icons);
QString petValueText(const Pet &pet);

/// Whether it has health that none of its bars or meters shows.
bool lacksHealthBar(const ActorView &actor);
/// Its meters, after its health if nothing else shows that.
QList<Gauge> meterGauges(const ActorView &actor);
QList<Gauge> barGauges(const ActorView &actor);
QList<Gauge> petGauges(const ActorView &actor, const QSet<QString> &icons);
/// For a compact row: its health, then one more bar.
QList<Gauge> briefGauges(const ActorView &actor);

} // namespace hud
