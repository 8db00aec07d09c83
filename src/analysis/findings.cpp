#include "findings.h"

#include <array>

namespace hud {
namespace {

// The window translates the summaries; reports print them as they are.
// clang-format off
constexpr std::array CheckTable{
    CheckInfo{Check::RefusedMessage, "refused-message"_L1, Severity::Error, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "A message broke the contract and was refused"))},
    CheckInfo{Check::DamagedLine, "damaged-line"_L1, Severity::Error, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "A line is not JSON"))},
    CheckInfo{Check::FillOutOfRange, "fill-out-of-range"_L1, Severity::Error, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "A fill is outside 0..1"))},
    CheckInfo{Check::AboveMaximum, "above-maximum"_L1, Severity::Error, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "A value is above its maximum"))},
    CheckInfo{Check::EffectOutlivesEnd, "effect-outlives-end"_L1, Severity::Warning, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "An effect is still listed after its end"))},
    CheckInfo{Check::EffectFlicker, "effect-flicker"_L1, Severity::Warning, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "An effect flickers on and off"))},
    CheckInfo{Check::SeqGap, "seq-gap"_L1, Severity::Warning, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "Messages are missing or out of order"))},
    CheckInfo{Check::TimeWentBack, "time-went-back"_L1, Severity::Warning, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "A t is lower than the last one sent"))},
    CheckInfo{Check::MissedHeartbeats, "missed-heartbeats"_L1, Severity::Warning, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "A source missed three heartbeats"))},
    CheckInfo{Check::NamelessMeter, "nameless-meter"_L1, Severity::Warning, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "A meter never gets a name"))},
    CheckInfo{Check::UnknownName, "unknown-name"_L1, Severity::Warning, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "A kind, role, icon or pet condition is unknown"))},
    CheckInfo{Check::OddValue, "odd-value"_L1, Severity::Warning, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "A count or a bar's value is negative, or a pulse unknown"))},
    CheckInfo{Check::ExpectationFailed, "expectation-failed"_L1, Severity::Error, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "A script expected something that was not so"))},
    CheckInfo{Check::ScriptError, "script-error"_L1, Severity::Error, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "A script raised an error or was stopped"))},
    CheckInfo{Check::UnknownField, "unknown-field"_L1, Severity::Warning, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "A field or a type is unknown"))},
    CheckInfo{Check::NoData, "no-data"_L1, Severity::Error, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "No character ever appears"))},
    CheckInfo{Check::ClockUnit, "clock-unit"_L1, Severity::Warning, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "The clock is in milliseconds"))},
    CheckInfo{Check::SharedSource, "shared-source"_L1, Severity::Warning, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "Two games send under one source id"))},
    CheckInfo{Check::TypeChanged, "type-changed"_L1, Severity::Error, QLatin1StringView(QT_TRANSLATE_NOOP("Checks", "An attribute changes between number and text"))},
};
// clang-format on

} // namespace

std::span<const CheckInfo> allChecks()
{
    return CheckTable;
}

const CheckInfo &infoOf(Check check)
{
    return CheckTable.at(size_t(check));
}

const CheckInfo *findCheck(const QString &id)
{
    const auto *found = std::find_if(CheckTable.begin(), CheckTable.end(),
                                     [&](const CheckInfo &info) { return info.id == id; });
    return found == CheckTable.end() ? nullptr : found;
}

QString severityName(Severity severity)
{
    return severity == Severity::Error ? u"error"_s : u"warning"_s;
}

QString Finding::text() const
{
    const QString who =
        subject.actor.isEmpty() ? subject.source : subject.source + u'/' + subject.actor;
    return who.isEmpty() ? message : who + ": "_L1 + message;
}

QString clockText(Moment moment, bool withMilliseconds)
{
    const qint64 milliseconds = std::max<qint64>(0, moment / 1ms);
    const qint64 seconds = milliseconds / 1000;
    QString text = QString::asprintf("%02lld:%02lld", seconds / 60 % 60, seconds % 60);
    if (seconds >= 3600)
        text.prepend(QString::number(seconds / 3600) + u':');
    return withMilliseconds ? text + QString::asprintf(".%03lld", milliseconds % 1000) : text;
}

} // namespace hud
