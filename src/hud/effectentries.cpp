#include "effectentries.h"

#include <map>
#include <tuple>

namespace hud {
namespace {

/// Orders effects by how long they last: endless, then timed by their end, then bare fractions.
std::pair<int, double> endurance(const Effect &effect)
{
    if (effect.isEndless())
        return {2, 0};
    if (const std::optional<double> end = effect.end())
        return {1, *end};
    return {0, *effect.sent.fraction};
}

} // namespace

Paint EffectEntry::paint() const
{
    if (ui.kind == EffectKind::Neutral)
        return {u"outline"_s, color};
    return {ui.kind == EffectKind::Buff ? u"positive"_s : u"negative"_s, color};
}

QString EffectEntry::stacksText() const
{
    return ui.showStacks && stacks >= 2 ? QString::number(stacks) : QString();
}

QString EffectEntry::remainingText() const
{
    return ui.showRemaining && remaining
               ? formatRemaining(*remaining, ui.timeStyle.value_or(TimeStyle::Units))
               : QString();
}

QString EffectEntry::elapsedText() const
{
    return elapsed ? formatElapsed(*elapsed, ui.timeStyle.value_or(TimeStyle::Units)) : QString();
}

bool EffectEntry::isCounting() const
{
    return elapsed || remaining.value_or(0) > 0;
}

EffectBar buildEntries(const QList<Effect> &effects, std::span<const EffectUiTable> tables,
                       double now)
{
    struct Merge
    {
        EffectEntry entry;
        const Effect *longest = nullptr;
    };

    EffectBar bar;
    std::map<qsizetype, Merge> byEntryOrder;
    for (const Effect &effect : effects) {
        const EffectUiMatch match = matchEffectUi(effect.tags, tables);
        if (effect.inhibited || !match.ui) {
            bar.hidden.append(
                {effect.id, effect.inhibited ? Hidden::Inhibited : Hidden::NoUiEntry});
            continue;
        }
        Merge &merge = byEntryOrder[match.order];
        merge.entry.ui = *match.ui;
        merge.entry.effectIds.append(effect.id);
        merge.entry.stacks += std::max(0, effect.stacks);
        if (!merge.longest || effect.start() < merge.entry.start)
            merge.entry.start = effect.start();
        if (!merge.longest || endurance(effect) > endurance(*merge.longest))
            merge.longest = &effect;
    }

    for (auto &[order, merge] : byEntryOrder) {
        EffectEntry &entry = merge.entry;
        entry.remaining = merge.longest->remaining(now);
        entry.remainingFraction = merge.longest->remainingFraction(now);
        if (entry.ui.showElapsed && !entry.remaining)
            entry.elapsed = std::max(0.0, now - entry.start);
        bar.entries.append(std::move(entry));
    }
    std::stable_sort(bar.entries.begin(), bar.entries.end(),
                     [](const EffectEntry &a, const EffectEntry &b) {
                         return std::tie(b.ui.priority, a.start) < std::tie(a.ui.priority, b.start);
                     });
    return bar;
}

} // namespace hud
