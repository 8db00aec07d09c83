#include "bars.h"

namespace hud {
namespace {

/// The console knows an attribute by its last part, and so too a bar whose id is its attribute.
bool replaces(const BarSpec &later, const BarSpec &earlier)
{
    return sameName(earlier.id, later.id)
           || (later.looseNames && earlier.id == earlier.attribute
               && sameName(lastPart(earlier.id), later.id));
}

std::optional<double> readAttribute(const Attributes &attributes, const QString &name, bool loosely)
{
    if (name.isEmpty())
        return {};
    const Attribute *found = loosely ? attributes.findLoosely(name) : attributes.find(name);
    return found ? std::optional(found->value) : std::nullopt;
}

} // namespace

std::optional<double> Bar::fraction() const
{
    if (!value || !max)
        return {};
    return clampFraction(*value / *max);
}

std::pair<std::optional<double>, std::optional<double>> readBarValues(const BarSpec &spec,
                                                                      const Attributes &attributes)
{
    const auto max = spec.maxValue ? spec.maxValue
                                   : readAttribute(attributes, spec.maxAttribute, spec.looseNames);
    return {readAttribute(attributes, spec.attribute, spec.looseNames),
            max.value_or(0) > 0 ? max : std::nullopt};
}

BarList buildBars(std::span<const QList<BarSpec>> layers, const Attributes &attributes)
{
    BarList list;
    QList<const BarSpec *> specs;
    for (const QList<BarSpec> &layer : layers) {
        for (const BarSpec &spec : layer) {
            const auto earlier =
                std::find_if(specs.begin(), specs.end(),
                             [&](const BarSpec *other) { return replaces(spec, *other); });
            if (earlier == specs.end()) {
                specs.append(&spec);
            } else {
                list.hidden.append({(*earlier)->id, Hidden::Replaced});
                *earlier = &spec;
            }
        }
    }
    std::stable_sort(specs.begin(), specs.end(),
                     [](const BarSpec *a, const BarSpec *b) { return a->priority > b->priority; });

    for (const BarSpec *spec : std::as_const(specs)) {
        const auto [value, max] = readBarValues(*spec, attributes);
        if (!value && spec->hideWithoutAttribute) {
            list.hidden.append({spec->id, Hidden::NoSuchAttribute});
            continue;
        }
        list.bars.append({*spec, value, max});
    }
    return list;
}

} // namespace hud
