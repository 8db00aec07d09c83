#include "pet.h"

#include <QHash>

namespace hud {
namespace {

enum PetStatus { Steady = 0, SmallGain = 1, LargeGain = 2, LargeLoss = 3, SmallLoss = 4 };

/// The status that each condition asks for. The highest wins.
const QHash<QString, int> &conditionStatuses()
{
    static const QHash<QString, int> statuses{
        {u"freezing"_s, LargeLoss},   {u"overheating"_s, LargeLoss}, {u"starving"_s, LargeLoss},
        {u"fire"_s, LargeLoss},       {u"corrosive"_s, LargeLoss},   {u"regen"_s, LargeGain},
        {u"smallRegen"_s, SmallGain}, {u"regenItem"_s, SmallGain},
    };
    return statuses;
}

QString hexText(quint32 value)
{
    return QString::asprintf("0x%08X", value);
}

int derivedPulse(const Pet &before, const Pet &after)
{
    const auto pulseOf = [](double from, double to) { return to > from ? GainPulse : LossPulse; };
    // The hit that takes the last of the bonus takes its capacity too.
    if ((before.maxBonus > 0 || after.maxBonus > 0) && after.bonusPercent != before.bonusPercent)
        return pulseOf(before.bonusPercent, after.bonusPercent);
    if (after.maxBonus <= 0 && after.percent != before.percent)
        return pulseOf(before.percent, after.percent);
    return NoPulse;
}

} // namespace

Hash Hash::of(const QString &text)
{
    quint32 hash = 0;
    const QByteArray bytes = text.toUtf8();
    for (const char byte : bytes)
        hash = hash * 65599U + uchar(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
    return {hash, text};
}

QString Hash::label() const
{
    return value == 0 || !text.isEmpty() ? text : hexText(value);
}

bool isPetCondition(const QString &name)
{
    return conditionStatuses().contains(name);
}

std::optional<double> Pet::shownMaxBonus() const
{
    return maxBonus > 0 ? std::optional(maxBonus) : std::nullopt;
}

std::optional<double> Pet::shownBonusPercent() const
{
    return maxBonus > 0 ? std::optional(clampFraction(bonusPercent)) : std::nullopt;
}

double Pet::health() const
{
    if (percent <= 0)
        return 0;
    // Games send 32-bit floats, whose noise must not round 170.000004 up to 171.
    const double noise = std::min(maxHealth * 1e-6, 0.49);
    return std::max(1.0, std::ceil(shownPercent() * maxHealth - noise));
}

int Pet::status() const
{
    if (!conditions)
        return sentStatus;
    int status = Steady;
    for (const QString &condition : *conditions)
        status = std::max(status, conditionStatuses().value(condition));
    return status == LargeLoss || percent < 1 ? status : Steady;
}

int Pet::overTime() const
{
    switch (status()) {
    case SmallGain:
        return 1;
    case LargeGain:
        return 2;
    case LargeLoss:
        return -2;
    case SmallLoss:
        return -1;
    default:
        return 0;
    }
}

void updatePet(std::optional<Pet> &pet, const PetUpdate &update)
{
    static const PetUpdate nothing;
    if (update == nothing)
        return;
    const bool isNew = !pet || (update.id && *update.id != pet->id);
    const Pet before = isNew ? Pet() : *pet;

    Pet after = before;
    after.id = update.id.value_or(before.id);
    after.name = update.name.value_or(before.name);
    after.percent = update.percent.value_or(before.percent);
    after.maxHealth = update.maxHealth.value_or(before.maxHealth);
    after.bonusPercent = update.bonusPercent.value_or(before.bonusPercent);
    after.maxBonus = update.maxBonus.value_or(before.maxBonus);
    after.symbol = update.symbol.value_or(before.symbol);
    after.symbol2 = update.symbol2.value_or(before.symbol2);
    after.skin = update.skin.value_or(before.skin);
    if (update.status || update.conditions) {
        after.sentStatus = update.status.value_or(Steady);
        after.conditions = update.status ? std::nullopt : update.conditions;
    }

    const bool isQuiet = isNew || update.overtime.value_or(false);
    const int pulse = update.pulse.value_or(isQuiet ? NoPulse : derivedPulse(before, after));
    if (pulse != NoPulse) {
        after.lastPulse = pulse;
        ++after.pulseCount;
    }
    pet = std::move(after);
}

QString petDebugString(const std::optional<Pet> &pet)
{
    if (!pet)
        return u"no pet"_s;
    return u"%1% of %2, sym: %3, stat: %4"_s.arg(
        QString::number(pet->shownPercent() * 100, 'f', 2), numberText(pet->maxHealth),
        hexText(pet->symbol.value), QString::number(pet->status()));
}

} // namespace hud
