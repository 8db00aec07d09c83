#pragma once

#include <QList>
#include <QString>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <optional>

namespace hud {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// Time since a run or a recording began. Whole microseconds, so that a replay computes exactly
/// what the live run did. A game's own clock is a double, in seconds.
using Moment = std::chrono::microseconds;

inline double toSeconds(Moment moment)
{
    return std::chrono::duration<double>(moment).count();
}

/// About 30,000 years: moments saturate here, so that sums of them cannot overflow.
constexpr Moment LatestMoment = 1'000'000'000'000s;

inline Moment toMoment(double seconds)
{
    const double longest = toSeconds(LatestMoment);
    return Moment(std::llround(std::clamp(seconds, -longest, longest) * 1e6));
}

/// Without the noise that sums of doubles leave, as times are written out.
inline double roundedToMicroseconds(double seconds)
{
    return std::round(seconds * 1e6) / 1e6;
}

inline double clampFraction(double value)
{
    return std::clamp(value, 0.0, 1.0);
}

/// The shortest text that reads back as the same number, whatever the locale.
QString numberText(double value);

/// "C" of "A.B.C".
QString lastPart(const QString &name, QChar separator = u'.');

/// Up to two letters that stand in for an icon.
QString monogram(const QString &name);

/// Orders as Qt does when it ignores letter case, but several times faster on ASCII.
int compareNames(QStringView a, QStringView b);

inline bool sameName(QStringView a, QStringView b)
{
    return compareNames(a, b) == 0;
}

template<typename T>
qsizetype indexOfId(const QList<T> &items, const QString &id)
{
    for (qsizetype i = 0; i < items.size(); ++i) {
        if (items.at(i).id == id)
            return i;
    }
    return -1;
}

template<typename T>
const T *findById(const QList<T> &items, const QString &id)
{
    const qsizetype index = indexOfId(items, id);
    return index < 0 ? nullptr : &items.at(index);
}

/// The same, in constant time when a list has kept its order, as lists sent again mostly have.
template<typename T>
const T *findById(const QList<T> &items, const QString &id, qsizetype likelyIndex)
{
    if (likelyIndex < items.size() && items.at(likelyIndex).id == id)
        return &items.at(likelyIndex);
    return findById(items, id);
}

template<typename T>
const T *pointerTo(const std::optional<T> &value)
{
    return value ? &*value : nullptr;
}

/// Joins lambdas into one visitor for std::visit.
template<typename... Cases>
struct Overloaded : Cases...
{
    using Cases::operator()...;
};
template<typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace hud
