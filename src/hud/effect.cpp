#include "effect.h"

namespace hud {

QStringList switchedTags(const QList<Effect> &a, const QList<Effect> &b)
{
    const QSet<QString> touched = touchedTags(a, b, [](const Effect &x, const Effect &y) {
        return x.inhibited == y.inhibited && x.firstTag() == y.firstTag();
    });
    if (touched.isEmpty())
        return {};
    const auto activeIn = [&touched](const QList<Effect> &effects) {
        QSet<QString> tags;
        for (const Effect &effect : effects) {
            if (!effect.inhibited && touched.contains(effect.firstTag()))
                tags.insert(effect.firstTag());
        }
        return tags;
    };
    const QSet<QString> inA = activeIn(a);
    const QSet<QString> inB = activeIn(b);
    QStringList tags = touched.values();
    tags.removeIf([&](const QString &tag) { return inA.contains(tag) == inB.contains(tag); });
    tags.sort();
    return tags;
}

} // namespace hud
