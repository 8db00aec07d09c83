#include "findings.h"

#include <array>

namespace hud {
namespace {

// clang-format off
constexpr std::array CheckTable{
    CheckInfo{Check::RefusedMessage, "refused-message"_L1, Severity::Error, "A message broke the contract and was refused"_L1},
    CheckInfo{Check::DamagedLine, "damaged-line"_L1, Severity::Error, "A line is not JSON"_L1},
    CheckInfo{Check::FillOutOfRange, "fill-out-of-range"_L1, Severity::Error, "A fill is outside 0..1"_L1},
    CheckInfo{Check::AboveMaximum, "above-maximum"_L1, Severity::Error, "A value is above its maximum"_L1},
    CheckInfo{Check::EffectOutlivesEnd, "effect-outlives-end"_L1, Severity::Warning, "An effect is still listed after its end"_L1},
    CheckInfo{Check::EffectFlicker, "effect-flicker"_L1, Severity::Warning, "An effect flickers on and off"_L1},
    CheckInfo{Check::SeqGap, "seq-gap"_L1, Severity::Warning, "Messages are missing or out of order"_L1},
    CheckInfo{Check::TimeWentBack, "time-went-back"_L1, Severity::Warning, "A t is lower than the last one sent"_L1},
    CheckInfo{Check::MissedHeartbeats, "missed-heartbeats"_L1, Severity::Warning, "A source missed three heartbeats"_L1},
    CheckInfo{Check::NamelessMeter, "nameless-meter"_L1, Severity::Warning, "A meter never gets a name"_L1},
    CheckInfo{Check::UnknownName, "unknown-name"_L1, Severity::Warning, "A kind, role, icon or pet condition is unknown"_L1},
    CheckInfo{Check::OddValue, "odd-value"_L1, Severity::Warning, "A count or a bar's value is negative, or a pulse unknown"_L1},
    CheckInfo{Check::ExpectationFailed, "expectation-failed"_L1, Severity::Error, "A script expected something that was not so"_L1},
    CheckInfo{Check::ScriptError, "script-error"_L1, Severity::Error, "A script raised an error or was stopped"_L1},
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
