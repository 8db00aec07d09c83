#include "pethealthbar.h"

#include "display.h"
#include "notifier.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace {

/// The icon with the symbol's name or with one of its words, as `horseshoe` for `feet_horseshoe`.
QString iconFor(const hud::Hash &symbol, const QSet<QString> &icons)
{
    const QString name = symbol.text.toLower();
    for (const QString &candidate : QStringList{name} + name.split(u'_')) {
        if (icons.contains(candidate))
            return candidate;
    }
    return symbol.text.isEmpty() ? u"sparkles"_s : QString();
}

} // namespace

QString PetHealthBar::valueText() const
{
    return maxHealth() > 0 ? display::amount(health(), maxHealth()) : display::percent(percent());
}

QVariant PetHealthBar::maxBonus() const
{
    return display::orNull(m_pet.shownMaxBonus());
}

QVariant PetHealthBar::percentBonus() const
{
    return display::orNull(m_pet.shownBonusPercent());
}

QString PetHealthBar::debugString() const
{
    return hud::petDebugString(m_exists ? std::optional(m_pet) : std::nullopt);
}

void PetHealthBar::resetPulse()
{
    setPulse(hud::NoPulse);
}

void PetHealthBar::show(const std::optional<hud::Pet> &pet, const QSet<QString> &icons,
                        const QList<int> &pulses)
{
    if (pet.has_value() != m_exists || (pet && *pet != m_pet)) {
        const Notifier notifier(this);
        if (!pet || pet->id != m_pet.id)
            m_pulse = hud::NoPulse;
        m_exists = pet.has_value();
        m_pet = pet.value_or(hud::Pet());
    }
    showSymbols(icons);
    // Any pulses beyond the pet's own count were those of the pet before it.
    for (const int pulse : pulses.last(std::min<qsizetype>(pulses.size(), m_pet.pulseCount))) {
        setPulse(pulse);
        Q_EMIT pulsed(pulse);
    }
}

void PetHealthBar::showSymbols(const QSet<QString> &icons)
{
    QList<KeyedListModel::Row> rows;
    for (const auto &[slot, symbol] :
         {std::pair(u"1"_s, m_pet.symbol), std::pair(u"2"_s, m_pet.symbol2)}) {
        if (symbol.value != 0)
            rows.append(
                {slot, {symbol.label(), iconFor(symbol, icons), hud::monogram(symbol.text)}});
    }
    m_symbols.setRows(rows);
}

void PetHealthBar::setPulse(int pulse)
{
    if (std::exchange(m_pulse, pulse) != pulse)
        Q_EMIT pulseChanged();
}
