#include "imagefiles.h"

#include "hud/basics.h"
#include "hud/fileerror.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace hud::pictures {
namespace {

QSize withLongerSide(QSizeF size, int side)
{
    return size.scaled(side, side, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
}

/// Leaves out what names other files, which Qt would read, and text, for which `serve` has no
/// fonts.
QByteArray shapesOf(const QByteArray &svg)
{
    static const QStringList unwanted{u"image"_s, u"feImage"_s, u"text"_s, u"textArea"_s};
    constexpr int DeepestNesting = 64;
    QXmlStreamReader reader(svg);
    reader.setNamespaceProcessing(false);
    QByteArray shapes;
    QXmlStreamWriter writer(&shapes);
    // Whatever follows the root element, such as padding, does not matter.
    for (int depth = 0; !reader.atEnd();) {
        reader.readNext();
        if (reader.isStartElement()) {
            const QString name = reader.qualifiedName().toString();
            if (unwanted.contains(name.section(u':', -1))) {
                reader.skipCurrentElement();
                continue;
            }
            if (++depth > DeepestNesting)
                throw FileError(u"its SVG is nested too deeply"_s);
            writer.writeStartElement(name);
            for (const QXmlStreamAttribute &it : reader.attributes())
                writer.writeAttribute(it.qualifiedName().toString(), it.value().toString());
        } else if (reader.isCharacters() && depth > 0) {
            writer.writeCharacters(reader.text().toString());
        } else if (reader.isEndElement()) {
            writer.writeEndElement();
            if (--depth == 0)
                return shapes;
        }
    }
    throw FileError(u"line %1 of its SVG: %2"_s.arg(reader.lineNumber()).arg(reader.errorString()));
}

} // namespace

QImage readRaster(const QByteArray &file)
{
    constexpr int LongestStoredSide = 5000;
    const QByteArray format = file.startsWith("\x89PNG")    ? "png"
                              : file.startsWith("\xFF\xD8") ? "jpeg"
                              : file.startsWith("RIFF")     ? "webp"
                                                            : "";
    if (format.isEmpty())
        throw FileError(u"it is no PNG, JPEG or WebP"_s);
    if (!QImageReader::supportedImageFormats().contains(format))
        throw FileError(u"Qt's plugin for %1 is not installed"_s.arg(QLatin1StringView(format)));
    QBuffer buffer;
    buffer.setData(file);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    const int side = std::max(size.width(), size.height());
    if (side > LongestStoredSide)
        throw FileError(u"a side is over the limit of %1 pixels"_s.arg(LongestStoredSide));
    if (side > LongestPictureSide)
        reader.setScaledSize(withLongerSide(size, LongestPictureSide));
    QImage image = reader.read();
    if (image.isNull())
        throw FileError(reader.errorString());
    return image;
}

QImage drawSvg(const QByteArray &text, int side)
{
    QSvgRenderer svg;
    svg.setFramesPerSecond(0); // An animation would start a timer.
    if (!svg.load(shapesOf(text).replace("currentColor", "#ffffff")) || svg.viewBoxF().isEmpty())
        throw FileError(u"its SVG cannot be drawn"_s);
    const QSize own = svg.defaultSize().expandedTo({1, 1});
    const int longer = side > 0 ? side : std::max(own.width(), own.height());
    QImage image(withLongerSide(own, std::min(longer, LongestPictureSide)),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    svg.setAspectRatioMode(Qt::KeepAspectRatio);
    svg.render(&painter);
    painter.end();
    return image;
}

} // namespace hud::pictures
