#pragma once

#include "hud/locallayer.h"

#include <span>

namespace hud {

enum class Severity { Warning, Error };

enum class Check {
    RefusedMessage,
    DamagedLine,
    FillOutOfRange,
    AboveMaximum,
    EffectOutlivesEnd,
    EffectFlicker,
    SeqGap,
    TimeWentBack,
    MissedHeartbeats,
    NamelessMeter,
    UnknownName,
    OddValue,
    ExpectationFailed,
    ScriptError,
    UnknownField,
    NoData,
    ClockUnit,
    SharedSource,
    TypeChanged,
};

struct CheckInfo
{
    Check check;
    QLatin1StringView id; ///< Part of the command line's contract.
    Severity severity;
    QLatin1StringView summary;
};

std::span<const CheckInfo> allChecks();
const CheckInfo &infoOf(Check check);
const CheckInfo *findCheck(const QString &id);
QString severityName(Severity severity);

/// Where in a journal something happened.
struct Place
{
    Moment at{};
    qint64 row = 0;
    qint64 line = 0;

    bool operator==(const Place &) const = default;
};

struct Finding
{
    Check check = Check::RefusedMessage;
    Place place;
    ActorKey subject;
    QString message;

    /// The message, led by the source and actor that it is about.
    QString text() const;

    bool operator==(const Finding &) const = default;
};

/// "02:31.250", with hours where there are any.
QString clockText(Moment moment, bool withMilliseconds = true);

} // namespace hud
