#include "displaynames.h"

#include "hud/basics.h"
#include "hud/text.h"
#include "setup/keyvalues.h"

#include <QRegularExpression>

namespace hud::pictures {
namespace {

/// The names of all the pictures that a key could be about.
QStringList picturesOfKey(QByteArrayView text, const GameArt &art)
{
    QString key = QString::fromLatin1(text).toLower();
    if (key.endsWith(":n"_L1)) // Marks a noun, which may have a gender.
        key.chop(2);
    QStringList names;
    for (const GameArt::Family &family : art.families) {
        if (key.startsWith(family.keyPrefix)) {
            const QString id = key.sliced(family.keyPrefix.size());
            names.append(family.namePrefix + family.idsByKey.value(id, id));
        }
    }
    return names;
}

/// Empty for a text with markup or gaps to fill, which is no name.
QString asDisplayName(QByteArrayView value)
{
    constexpr qsizetype MostBytes = 200;
    static const QRegularExpression gender(uR"(^#\|\w+\|#)"_s);
    if (value.size() > MostBytes || value.contains('{') || value.contains('<'))
        return {};
    return oneLine(setup::keyValueText(value).remove(gender)).trimmed();
}

} // namespace

QHash<QString, QString> displayNamesIn(const QByteArray &translations, const GameArt &art,
                                       const QSet<QString> &pictured)
{
    // Most keys are of tooltips. Those of things have a picture, or else a description.
    QSet<QString> things = pictured;
    if (const QString &suffix = art.descriptionSuffix; !suffix.isEmpty()) {
        setup::readKeyValues(translations, [&](QByteArrayView key, QByteArrayView) {
            if (!QLatin1StringView(key).endsWith(suffix, Qt::CaseInsensitive))
                return;
            for (const QString &name : picturesOfKey(key.chopped(suffix.size()), art))
                things.insert(name);
        });
    }
    QHash<QString, QString> names;
    setup::readKeyValues(translations, [&](QByteArrayView key, QByteArrayView value) {
        for (const QString &name : picturesOfKey(key, art)) {
            if (const QString text = things.contains(name) ? asDisplayName(value) : QString();
                !text.isEmpty())
                names.insert(name, text);
        }
    });
    return names;
}

} // namespace hud::pictures
