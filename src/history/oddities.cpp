#include "oddities.h"

#include <array>

namespace hud {

QList<Oddity> oddFills(const Actor &actor)
{
    QList<Oddity> oddities;
    // The name is only worked out for the rare value that needs it.
    const auto checkFill = [&](const std::optional<double> &fill, auto name) {
        if (fill && *fill != clampFraction(*fill)) {
            oddities.append({Check::FillOutOfRange, name(),
                             u"%1 is %2, outside 0..1"_s.arg(name(), numberText(*fill))});
        }
    };
    const auto checkCount = [&](double count, auto name) {
        if (count < 0)
            oddities.append(
                {Check::OddValue, name(), u"%1 is %2"_s.arg(name(), numberText(count))});
    };

    for (const Meter &meter : actor.meters) {
        for (qsizetype i = 0; i < meter.segments.size(); ++i) {
            checkFill(meter.segments.at(i).value, [&] {
                return i == 0 ? u"the fill of meter %1"_s.arg(meter.id)
                              : u"segment %1 of meter %2"_s.arg(QString::number(i + 1), meter.id);
            });
        }
    }
    for (const Effect &effect : actor.effects) {
        checkFill(effect.sent.fraction,
                  [&] { return u"the fraction of effect %1"_s.arg(effect.firstTag()); });
        checkCount(effect.stacks,
                   [&] { return u"the stack count of effect %1"_s.arg(effect.firstTag()); });
    }
    if (const std::optional<Pet> &pet = actor.pet) {
        checkFill(pet->percent, [] { return u"the pet's percent"_s; });
        checkFill(pet->bonusPercent, [] { return u"the pet's bonusPercent"_s; });
        checkCount(pet->maxHealth, [] { return u"the pet's maxHealth"_s; });
        checkCount(pet->maxBonus, [] { return u"the pet's maxBonus"_s; });
        if (pet->lastPulse < NoPulse || pet->lastPulse > LossPulse) {
            oddities.append({Check::OddValue, u"pulse"_s,
                             u"the pet's pulse is %1, not 0, 1 or 2"_s.arg(pet->lastPulse)});
        }
    }
    return oddities;
}

QList<Oddity> oddAttributes(const Actor &actor, const Source &source, const Profile &profile)
{
    QList<Oddity> oddities;
    const auto check = [&](const QString &name, double value, double max) {
        if (max <= 0 || (value >= 0 && value <= max))
            return;
        const QString key = name.toCaseFolded() + (value < 0 ? u'<' : u'>');
        if (std::any_of(oddities.cbegin(), oddities.cend(),
                        [&](const Oddity &known) { return known.key == key; }))
            return;
        if (value < 0) {
            oddities.append(
                {Check::OddValue, key, u"%1 is %2, below 0"_s.arg(name, numberText(value))});
        } else {
            oddities.append({Check::AboveMaximum, key,
                             u"%1 is %2, above its maximum of %3"_s.arg(name, numberText(value),
                                                                        numberText(max))});
        }
    };

    const BarList shown =
        buildBars(std::array{profile.bars, source.bars, actor.bars}, actor.attributes);
    for (const Bar &bar : shown.bars)
        check(bar.spec.attribute, bar.value.value_or(0), bar.max.value_or(0));
    for (const Attribute &max : actor.attributes.list()) {
        if (!max.name.startsWith("Max"_L1, Qt::CaseInsensitive))
            continue;
        if (const Attribute *value = actor.attributes.find(max.name.sliced(3)))
            check(value->name, value->value, max.value);
    }
    return oddities;
}

QList<Oddity> unknownNames(const Message &message, const Profile &profile)
{
    QList<Oddity> oddities;
    for (const Complaint &complaint : message.unknownNames)
        oddities.append({Check::UnknownName, complaint.message, complaint.text()});

    const auto checkIcons = [&](const auto &items, QLatin1StringView list) {
        for (qsizetype i = 0; i < items.size(); ++i) {
            const QString &icon = items.at(i).icon;
            if (profile.knownIcon(icon) == icon)
                continue;
            const QString what = u"unknown icon \"%1\""_s.arg(icon);
            oddities.append({Check::UnknownName, what,
                             u"%1[%2].icon: %3"_s.arg(list, QString::number(i), what)});
        }
    };
    if (const auto *hello = std::get_if<Hello>(&message.body)) {
        checkIcons(hello->effectUi, "effectUi"_L1);
        checkIcons(hello->bars.value_or(QList<BarSpec>()), "bars"_L1);
    } else if (const auto *update = std::get_if<Update>(&message.body); update && update->bars) {
        checkIcons(*update->bars, "bars"_L1);
    }
    return oddities;
}

} // namespace hud
