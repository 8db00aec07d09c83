#include "spelling.h"

#include "hud/basics.h"

#include <QJsonArray>
#include <QJsonObject>

namespace hud {
namespace {

/// A slip adds, drops or replaces a letter, or swaps two.
bool isWithinSlips(QStringView one, QStringView other, int slips)
{
    while (!one.isEmpty() && other.startsWith(one.first())) {
        one = one.sliced(1);
        other = other.sliced(1);
    }
    if (slips == 0 || one.isEmpty() || other.isEmpty())
        return std::max(one.size(), other.size()) <= slips;
    const auto skipping = [&](qsizetype ofOne, qsizetype ofOther) {
        return isWithinSlips(one.sliced(ofOne), other.sliced(ofOther), slips - 1);
    };
    const bool isSwap =
        one.size() > 1 && other.size() > 1 && one[0] == other[1] && one[1] == other[0];
    return skipping(1, 0) || skipping(0, 1) || skipping(1, 1) || (isSwap && skipping(2, 2));
}

} // namespace

QString likeliestOf(const QStringList &keys, const QString &written)
{
    constexpr qsizetype ShortKey = 6;
    const QString folded = written.toCaseFolded().remove(u'_').remove(u'-');
    for (int slips = 0; slips <= (folded.size() <= ShortKey ? 1 : 2); ++slips) {
        for (const QString &key : keys) {
            if (isWithinSlips(folded, key.toCaseFolded(), slips))
                return key;
        }
    }
    return {};
}

std::optional<Misspelling> findMisspelling(const QJsonValue &written, const QJsonValue &known,
                                           const QString &path)
{
    const QJsonArray items = written.toArray();
    for (qsizetype i = 0; i < items.size(); ++i) {
        if (auto found = findMisspelling(items.at(i), known[i], path + u"[%1]"_s.arg(i)))
            return found;
    }
    const QJsonObject members = written.toObject();
    const QJsonObject knownMembers = known.toObject();
    for (auto it = members.begin(); it != members.end(); ++it) {
        const QString place = path.isEmpty() ? it.key() : path + u'.' + it.key();
        if (knownMembers.contains(it.key())) {
            if (auto found = findMisspelling(it.value(), knownMembers[it.key()], place))
                return found;
        } else if (const QString meant = likeliestOf(knownMembers.keys(), it.key());
                   !meant.isEmpty()) {
            return Misspelling{place, meant};
        }
    }
    return {};
}

} // namespace hud
