#include "alerts.h"

#include "maximum.h"

#include <array>

namespace hud {
namespace {

struct Measure
{
    std::optional<double> value;
    QString name;
};

std::optional<double> asPercent(std::optional<double> fraction)
{
    // Rounded, so that 0.29 is not under 29 %.
    return fraction ? std::optional(std::round(clampFraction(*fraction) * 1e8) / 1e6)
                    : std::nullopt;
}

Measure measureAttribute(const AlertRule &rule, const ActorView &shown)
{
    const Attribute *found = shown.attributes.findLoosely(rule.match);
    if (!found)
        return {};
    const QList<Bar> &bars = shown.bars.bars;
    const auto bar = std::find_if(bars.begin(), bars.end(), [&](const Bar &candidate) {
        return sameName(candidate.spec.attribute, found->name);
    });
    const QString name = bar == bars.end() ? lastPart(found->name) : bar->spec.name;
    if (!rule.isPercent)
        return {found->value, name};
    if (bar != bars.end() && bar->max)
        return {asPercent(bar->fraction()), name};
    for (const QString &maxName : likelyMaximumNames(found->name)) {
        if (const Attribute *max = shown.attributes.findLoosely(maxName); max && max->value > 0)
            return {asPercent(found->value / max->value), name};
    }
    return {{}, name};
}

Measure measure(const AlertRule &rule, const Actor &actor, const ActorView &shown)
{
    switch (rule.what) {
    case AlertRule::Health:
        return {shown.health ? asPercent(shown.health->fraction) : std::nullopt,
                AlertWatcher::tr("Health")};
    case AlertRule::Meter:
        for (const Meter &meter : actor.meters) {
            const Meter *renamed = findById(shown.meters, meter.id);
            if (meter.matches(rule.match) || sameName(meter.label(), rule.match))
                return {asPercent(meter.value()), (renamed ? *renamed : meter).label()};
        }
        return {};
    case AlertRule::Attribute:
        return measureAttribute(rule, shown);
    case AlertRule::Pet:
        break;
    }
    const QString name = shown.pet ? shown.pet->name : QString();
    return {actor.pet ? asPercent(actor.pet->percent) : std::nullopt,
            name.isEmpty() ? AlertWatcher::tr("Pet") : name};
}

bool isAnEvent(const AlertRule &rule)
{
    return rule.when == AlertRule::Gained || rule.when == AlertRule::Lost;
}

} // namespace

QList<Alert> AlertWatcher::update(const QList<AlertRule> &rules, const State &state,
                                  const View &view)
{
    m_now = view.at;
    m_earlier = std::exchange(m_watches, {});
    m_shown.clear();
    m_nextDue.reset();
    showRaised();
    for (const AlertRule &rule : rules) {
        if (!rule.isEnabled)
            continue;
        if (rule.when != AlertRule::Stale) {
            watchActors(rule, state, view);
            continue;
        }
        for (const SourceView &source : view.sources) {
            judge(rule, source.id,
                  {source.stale, !source.stale, false,
                   rule.text.isEmpty() ? tr("No data from %1").arg(source.name) : rule.text});
        }
    }
    // A cooldown runs on while its actor is out of focus or away.
    for (const auto &[key, watch] : std::as_const(m_earlier).asKeyValueRange()) {
        const Moment rested = watch.firedAt ? *watch.firedAt + watch.rule.cooldown : m_now;
        if (m_now < rested && !m_watches.contains(key)) {
            m_watches.insert(key, watch);
            dueAt(rested);
        }
    }
    m_isQuiet = false;
    return std::exchange(m_fired, {});
}

void AlertWatcher::raise(const QList<Event> &events, Moment now)
{
    constexpr qsizetype MostRaised = 4;
    for (const Event &event : events) {
        const auto *raised = std::get_if<AlertEvent>(&event.what);
        if (!raised)
            continue;
        const Alert alert{"script\n"_L1 + raised->text,
                          ++m_serial,
                          raised->text,
                          raised->flashes,
                          raised->sound,
                          raised->notifies,
                          raised->isOnAir};
        // A script that says the same again only keeps it on show.
        const auto isSame = [&](const auto &it) { return it.first.key == alert.key; };
        if (const auto shown = std::find_if(m_raised.begin(), m_raised.end(), isSame);
            shown != m_raised.end() && shown->second > now) {
            shown->second = now + EventShownFor;
            continue;
        }
        m_raised.removeIf(isSame);
        m_raised.prepend({alert, now + EventShownFor});
        m_raised = m_raised.mid(0, MostRaised);
        if (m_fired.size() < MostRaised)
            m_fired.append(alert);
    }
}

void AlertWatcher::showRaised()
{
    m_raised.removeIf([this](const auto &it) { return it.second <= m_now; });
    for (const auto &[alert, end] : std::as_const(m_raised)) {
        m_shown.append(alert);
        dueAt(end);
    }
}

void AlertWatcher::restart()
{
    m_raised.clear();
    m_watches.clear();
    m_isQuiet = true;
}

void AlertWatcher::watchActors(const AlertRule &rule, const State &state, const View &view)
{
    const Actor consoleStandIn;
    for (const SourceView &source : view.sources) {
        const Source *raw = findById(state.sources, source.id);
        for (qsizetype i = 0; i < source.actors.size(); ++i) {
            const ActorView &shown = source.actors.at(i);
            const bool isFocus = view.focus == ActorKey{source.id, shown.id};
            if (rule.actor.isEmpty()
                    ? !isFocus
                    : rule.actor != AlertRule::Anyone && !shown.isCalled(rule.actor))
                continue;
            const Actor *actor = raw ? findById(raw->actors, shown.id, i) : nullptr;
            const Subject subject{source, shown, actor ? *actor : consoleStandIn};
            Reading reading = rule.when == AlertRule::Below || rule.when == AlertRule::Above
                                  ? readValue(rule, subject)
                                  : readEffect(rule, subject);
            reading.isMuted = source.stale;
            if (!rule.text.isEmpty())
                reading.text = rule.text;
            if (!rule.actor.isEmpty() && !shown.name.isEmpty())
                reading.text =
                    tr("%1: %2", "a character, then an alert").arg(shown.name, reading.text);
            judge(rule, source.id + u'\n' + shown.id, reading);
        }
    }
}

AlertWatcher::Reading AlertWatcher::readValue(const AlertRule &rule, const Subject &subject) const
{
    const auto [value, name] = measure(rule, subject.actor, subject.shown);
    if (!value || subject.actor.dead)
        return {.ends = true};
    // A share cannot pass its ends, so reaching one clears any hysteresis.
    const bool isShare = rule.what != AlertRule::Attribute || rule.isPercent;
    if (rule.when == AlertRule::Below) {
        return {*value < rule.threshold,
                *value >= rule.threshold + rule.hysteresis || (isShare && *value >= 100), false,
                tr("%1 is low").arg(name)};
    }
    return {*value > rule.threshold,
            *value <= rule.threshold - rule.hysteresis || (isShare && *value <= 0), false,
            tr("%1 is high").arg(name)};
}

/// It goes by the game's own effects, so that one which the HUD does not show can alert too.
AlertWatcher::Reading AlertWatcher::readEffect(const AlertRule &rule, const Subject &subject)
{
    const std::array wanted{EffectUiTable({EffectUi{.tag = rule.match}})};
    const QList<EffectEntry> merged =
        buildEntries(subject.shown.activeEffects, wanted, subject.source.countdownTime).entries;
    const bool isActive = !merged.isEmpty();
    const EffectUi *ui = matchEffectUi({rule.match}, subject.shown.effectTables).ui;
    const QString name = ui && sameName(ui->tag, rule.match) ? ui->name : lastPart(rule.match);

    if (rule.when == AlertRule::Gained)
        return {isActive, !isActive, false, tr("%1 gained").arg(name)};
    if (rule.when == AlertRule::Lost)
        return {!isActive, isActive, false, tr("%1 lost").arg(name)};
    if (!isActive || !merged.first().remaining)
        return {.ends = true};
    const double remaining = *merged.first().remaining;
    const double lead = remaining - rule.threshold;
    if (remaining > 0 && subject.source.isRunning())
        dueAt(m_now + toMoment((lead > 0 ? lead : remaining) / subject.source.rate));
    return {lead <= 0 && remaining > 0, lead > JitterSeconds || remaining <= 0, false,
            tr("%1 is about to end").arg(name)};
}

void AlertWatcher::judge(const AlertRule &rule, const QString &subjectKey, const Reading &reading)
{
    const QString key = rule.id + u'\n' + subjectKey;
    Watch watch = m_earlier.value(key);
    if (watch.rule != rule || watch.alert.key.isEmpty()) {
        // What was so before anyone looked, or before the rule was edited, is no event.
        const bool isOldNews = reading.begins && (isAnEvent(rule) || m_isQuiet || watch.hasFired);
        watch = {rule,
                 isOldNews,
                 isOldNews,
                 {},
                 {key, 0, reading.text, rule.flashes, rule.sound, rule.notifies, rule.isOnAir}};
    }
    if (reading.begins)
        watch.isInForce = true;
    else if (reading.ends)
        watch.isInForce = watch.hasFired = false;

    if (watch.isInForce && !watch.hasFired && !reading.isMuted) {
        const Moment rested = watch.firedAt ? *watch.firedAt + rule.cooldown : m_now;
        if (m_now >= rested)
            fire(watch, reading.text);
        else if (isAnEvent(rule))
            watch.hasFired = true;
        else
            dueAt(rested);
    }

    if (isAnEvent(rule) && watch.firedAt && m_now < *watch.firedAt + EventShownFor) {
        m_shown.append(watch.alert);
        dueAt(*watch.firedAt + EventShownFor);
    } else if (!isAnEvent(rule) && watch.hasFired && !reading.isMuted) {
        watch.alert.text = reading.text;
        m_shown.append(watch.alert);
    }
    m_watches.insert(key, watch);
}

void AlertWatcher::fire(Watch &watch, const QString &text)
{
    watch.hasFired = true;
    watch.firedAt = m_now;
    watch.alert.serial = ++m_serial;
    watch.alert.text = text;
    m_fired.append(watch.alert);
}

void AlertWatcher::dueAt(Moment moment)
{
    m_nextDue = std::min(moment, m_nextDue.value_or(moment));
}

} // namespace hud
