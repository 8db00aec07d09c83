#pragma once

#include <QJsonValue>
#include <QStringList>

#include <optional>

namespace hud {

/// The key that was probably meant; empty if none is much like what was written.
QString likeliestOf(const QStringList &keys, const QString &written);

struct Misspelling
{
    QString path; ///< Such as `widgets[0].scael`.
    QString meant;
};

/// The first key of `written` that `known` lacks at that place, but has one much like it. Other
/// unknown keys may be notes, or a later version's.
std::optional<Misspelling> findMisspelling(const QJsonValue &written, const QJsonValue &known,
                                           const QString &path = {});

} // namespace hud
