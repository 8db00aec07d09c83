#include "oddities.h"

#include "hud/maximum.h"
#include "profiles/names.h"

#include <QCoreApplication>

#include <array>

namespace hud {
namespace {

struct OddityWords
{
    Q_DECLARE_TR_FUNCTIONS(Findings)
};

bool isOddFill(const std::optional<double> &fill)
{
    return fill && *fill != clampFraction(*fill);
}

bool isOutOfRange(double value, double max)
{
    return max > 0 && (value < 0 || value > max);
}

void addOddSegments(const Meter &meter, QList<Oddity> &oddities)
{
    for (qsizetype i = 0; i < meter.segments.size(); ++i) {
        const std::optional<double> fill = meter.segments.at(i).value;
        if (!isOddFill(fill))
            continue;
        const QString number = QString::number(i + 1);
        oddities.append({Check::FillOutOfRange, u"segment %1 %2"_s.arg(number, meter.id),
                         i == 0 ? OddityWords::tr("the fill of meter %1 is %2, outside 0..1")
                                      .arg(meter.id, numberText(*fill))
                                : OddityWords::tr("segment %1 of meter %2 is %3, outside 0..1")
                                      .arg(number, meter.id, numberText(*fill))});
    }
}

void addOddEffectValues(const Effect &effect, QList<Oddity> &oddities)
{
    if (isOddFill(effect.sent.fraction)) {
        oddities.append({Check::FillOutOfRange, "fraction "_L1 + effect.firstTag(),
                         OddityWords::tr("the fraction of effect %1 is %2, outside 0..1")
                             .arg(effect.firstTag(), numberText(*effect.sent.fraction))});
    }
    if (effect.stacks < 0) {
        oddities.append({Check::OddValue, "stacks "_L1 + effect.firstTag(),
                         OddityWords::tr("the stack count of effect %1 is %2")
                             .arg(effect.firstTag(), numberText(effect.stacks))});
    }
}

void addOddPetValues(const Pet &pet, QList<Oddity> &oddities)
{
    const auto checkFill = [&](const QString &field, const std::optional<double> &fill) {
        if (isOddFill(fill)) {
            oddities.append({Check::FillOutOfRange, field,
                             OddityWords::tr("the pet's %1 is %2, outside 0..1")
                                 .arg(field, numberText(*fill))});
        }
    };
    const auto checkCount = [&](const QString &field, double count) {
        if (count < 0) {
            oddities.append({Check::OddValue, field,
                             OddityWords::tr("the pet's %1 is %2").arg(field, numberText(count))});
        }
    };
    checkFill(u"percent"_s, pet.percent);
    checkFill(u"bonusPercent"_s, pet.bonusPercent);
    checkCount(u"maxHealth"_s, pet.maxHealth);
    checkCount(u"maxBonus"_s, pet.maxBonus);
    if (pet.lastPulse < NoPulse || pet.lastPulse > LossPulse) {
        oddities.append(
            {Check::OddValue, u"pulse"_s,
             OddityWords::tr("the pet's pulse is %1, not 0, 1 or 2").arg(pet.lastPulse)});
    }
}

} // namespace

QList<Oddity> oddFills(const Actor &actor)
{
    QList<Oddity> oddities;
    for (const Meter &meter : actor.meters)
        addOddSegments(meter, oddities);
    for (const Effect &effect : actor.effects)
        addOddEffectValues(effect, oddities);
    if (actor.pet)
        addOddPetValues(*actor.pet, oddities);
    return oddities;
}

QList<Oddity> oddAttributes(const Actor &actor, const Source &source, const Profile &profile)
{
    QList<Oddity> oddities;
    const auto check = [&](const QString &name, double value, double max) {
        if (!isOutOfRange(value, max))
            return;
        const QString key = name.toCaseFolded() + (value < 0 ? u'<' : u'>');
        if (std::any_of(oddities.cbegin(), oddities.cend(),
                        [&](const Oddity &known) { return known.key == key; }))
            return;
        if (value < 0) {
            oddities.append({Check::OddValue, key,
                             OddityWords::tr("%1 is %2, below 0").arg(name, numberText(value))});
        } else {
            oddities.append({Check::AboveMaximum, key,
                             OddityWords::tr("%1 is %2, above its maximum of %3")
                                 .arg(name, numberText(value), numberText(max))});
        }
    };

    // Working out which bars are shown costs far more than to see that all of them are in range.
    const std::array layers{profile.bars, source.bars, actor.bars};
    const auto hasOddBar = [&](const QList<BarSpec> &layer) {
        return std::any_of(layer.begin(), layer.end(), [&](const BarSpec &spec) {
            const auto [value, max] = readBarValues(spec, actor.attributes);
            return isOutOfRange(value.value_or(0), max.value_or(0));
        });
    };
    const BarList shown = std::any_of(layers.begin(), layers.end(), hasOddBar)
                              ? buildBars(layers, actor.attributes)
                              : BarList();
    for (const Bar &bar : shown.bars)
        check(bar.spec.attribute, bar.value.value_or(0), bar.max.value_or(0));
    for (const Attribute &max : actor.attributes.list()) {
        const QString name = boundedBy(max.name);
        if (const Attribute *value = name.isEmpty() ? nullptr : actor.attributes.find(name))
            check(value->name, value->value, max.value);
    }
    return oddities;
}

QList<Oddity> unknownNames(const Message &message, const Profile &profile)
{
    QList<Oddity> oddities;
    for (const Complaint &complaint : message.remarks.unknownNames)
        oddities.append({Check::UnknownName, complaint.message, complaint.text()});

    const auto checkIcon = [&](const QString &icon, const auto &makePath) {
        // Whether a game's picture is there depends on the machine, not on the message.
        if (profile.knownIcon(icon) != icon && !isPictureName(icon)) {
            oddities.append({Check::UnknownName, "icon "_L1 + icon,
                             OddityWords::tr("%1: unknown icon \"%2\"").arg(makePath(), icon)});
        }
    };
    const auto checkIcons = [&](const auto &items, QLatin1StringView list) {
        for (qsizetype i = 0; i < items.size(); ++i)
            checkIcon(items.at(i).icon,
                      [&] { return u"%1[%2].icon"_s.arg(list, QString::number(i)); });
    };
    if (const auto *hello = std::get_if<Hello>(&message.body)) {
        checkIcons(hello->effectUi, "effectUi"_L1);
        checkIcons(hello->bars.value_or(QList<BarSpec>()), "bars"_L1);
    } else if (const auto *update = std::get_if<Update>(&message.body)) {
        checkIcons(update->bars.value_or(QList<BarSpec>()), "bars"_L1);
        checkIcons(update->slots.value_or(QList<Slot>()), "slots"_L1);
        checkIcon(update->facts.portrait, [] { return u"portrait"_s; });
    } else if (const auto *match = std::get_if<MatchUpdate>(&message.body)) {
        checkIcons(match->teams.value_or(QList<Team>()), "teams"_L1);
        checkIcons(match->timers.value_or(QList<Timer>()), "timers"_L1);
    }
    return oddities;
}

} // namespace hud
