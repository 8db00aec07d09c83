#include "hud/text.h"
#include "kinds.h"
#include "profiles/display.h"
#include "widgets/textfit.h"

#include <QRegularExpression>

namespace hud {
namespace {

std::optional<QString> valueIn(const Attributes &attributes, const QString &name)
{
    if (const TextAttribute *text = attributes.findText(name))
        return text->value;
    const Attribute *number = attributes.find(name);
    return number ? std::optional(display::number(number->value)) : std::nullopt;
}

/// With each `{Name}` replaced by that attribute of its character, or else of the match. Nothing if
/// neither has it, since half a sentence would mislead.
QString filledIn(const QString &pattern, const ActorView *actor, const SourceView *source)
{
    static const QRegularExpression placeholder(u"\\{([^{}]+)\\}"_s);
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &found : placeholder.globalMatch(pattern)) {
        std::optional<QString> value;
        if (actor)
            value = valueIn(actor->attributes, found.captured(1));
        if (!value && source)
            value = valueIn(source->match->attributes, found.captured(1));
        if (!value)
            return {};
        text += pattern.sliced(copied, found.capturedStart() - copied) + *value;
        copied = found.capturedEnd();
    }
    return text + pattern.sliced(copied);
}

/// "Dust II · Round 11".
QString summaryOf(const Attributes &attributes)
{
    constexpr qsizetype MostOfEach = 4;
    QStringList parts;
    for (const TextAttribute &text : attributes.texts().mid(0, MostOfEach))
        parts.append(text.value);
    for (const Attribute &number : attributes.list().mid(0, MostOfEach))
        parts.append(labelOf(number.name) + u' ' + display::number(number.value));
    parts.removeIf(isBlank);
    return parts.join(u" · "_s);
}

} // namespace

QSizeF drawText(Drawing &drawing)
{
    const QString pattern = drawing.widget.text("text"_L1);
    const SourceView *source = drawing.matchSource();
    const QString text =
        oneLine(!pattern.isEmpty() ? filledIn(pattern, drawing.character.actor, source)
                : source           ? summaryOf(source->match->attributes)
                                   : QString());
    if (isBlank(text))
        return {};

    const double height = drawing.heightFor(drawing.px(24));
    const TextStyle style = shrunkToFit(text, {legible(std::min(18 * drawing.unit, 0.8 * height))},
                                        drawing.room.width, legible(12 * drawing.unit));
    const QSizeF size(std::min(drawing.room.width, drawing.widthOf(text, style)), height);
    drawing.fade(drawing.character.source && drawing.character.source->stale);
    drawing.text({}, u"label"_s, {{}, size}, text, style);
    return size;
}

} // namespace hud
