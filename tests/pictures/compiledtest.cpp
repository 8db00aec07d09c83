#include "archives.h"
#include "support/testcase.h"

#include "pictures/compiled.h"
#include "pictures/imagefiles.h"

#include <squish.h>

using namespace archives;
using namespace hud::pictures;

class CompiledTest : public TestCase
{
    Q_OBJECT

    static QImage imageOf(const QByteArray &file)
    {
        const auto read = readTexture(file);
        return read.index() == 0 ? std::get<QImage>(read) : readRaster(std::get<QByteArray>(read));
    }

    static QByteArray blocksOf(const QImage &image, int flags)
    {
        QByteArray blocks;
        for (int top = 0; top < image.height(); top += 4) {
            for (int left = 0; left < image.width(); left += 4) {
                QByteArray block(flags == squish::kDxt1 ? 8 : 16, 0);
                const QByteArray rgba = rgbaOf(image.copy(left, top, 4, 4));
                squish::Compress(reinterpret_cast<const squish::u8 *>(rgba.data()), block.data(),
                                 flags);
                blocks += block;
            }
        }
        return blocks;
    }

    /// With its chroma doubled, which a blue of 8 tells.
    static QImage asYCoCg(QImage image)
    {
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const QColor it = image.pixelColor(x, y);
                const int ends = it.red() + it.blue();
                image.setPixel(x, y,
                               qRgba(128 + it.red() - it.blue(), 128 + it.green() - ends / 2, 8,
                                     (ends + 2 * it.green()) / 4));
            }
        }
        return image;
    }

    static Table newNotes(int version, int packing, const QByteArray &text)
    {
        QByteArray block(version == 5 ? 120 : version == 4 ? 72 : 64, 0);
        block[0] = char(version);
        block.replace(20, 4, u32(packing)).replace(version == 5 ? 72 : 48, 4, u32(text.size()));
        return {{"RED2", block + (packing == 0 ? text : lz4(text)) + "more"}};
    }

private Q_SLOTS:
    void decodesEachFormat_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QImage>("expected");
        QTest::addColumn<double>("tolerance");
        const QSize size(32, 20);
        const QImage opaque = gradient(size);
        const QImage clear = gradient(size, false);
        const auto row = [](const char *name, const Texture &it, const QImage &expected,
                            double tolerance = 3) {
            QTest::newRow(name) << it.file() << expected << tolerance;
        };
        row("RGBA", {4, size, rgbaOf(clear)}, clear, 0);
        row("BGRA", {28, size, rgbaOf(clear.rgbSwapped())}, clear, 0);
        row("DXT1", {1, size, blocksOf(opaque, squish::kDxt1)}, opaque);
        row("DXT5", {2, size, blocksOf(clear, squish::kDxt5)}, clear);
        row("part of a block", {2, {30, 19}, blocksOf(clear, squish::kDxt5)},
            clear.copy(0, 0, 30, 19));
        row("JPEG", {17, size, encoded(opaque, "jpeg")}, opaque);

        // The repeat makes LZ4 break the marker up.
        const QByteArray marker = "YCoCg Con Conversion YCoCg Conversion, and what follows it";
        const QByteArray other = "Image, Image, Image and nothing else of note";
        const QByteArray converted = blocksOf(asYCoCg(opaque), squish::kDxt5);
        const auto noted = [&](const QByteArray &pixels, const Table &notes) {
            return Texture{.format = 2, .size = size, .pixels = pixels, .notes = notes};
        };
        QVERIFY(!lz4(marker).contains("YCoCg Conversion"));
        row("old notes", noted(converted, {{"REDI", marker}}), opaque);
        row("notes as they are", noted(converted, newNotes(2, 0, marker)), opaque);
        row("notes in Zstandard", noted(converted, newNotes(4, 2, other)), opaque);
        for (const int version : {2, 4, 5}) {
            const QByteArray name = "version " + QByteArray::number(version);
            row(name.data(), noted(converted, newNotes(version, 1, marker)), opaque);
            row(QByteArray(name + " with no marker").data(),
                noted(blocksOf(clear, squish::kDxt5), newNotes(version, 1, other)), clear);
        }
        row("a PNG is never converted",
            {.format = 18, .size = size, .pixels = encoded(clear), .notes = {{"REDI", marker}}},
            clear, 0);

        const auto trueSize = [](int width, int height) {
            return Table{{u32(1), "other"}, {u32(3), u16(0) + u16(width) + u16(height)}};
        };
        row("padded", {4, size, rgbaOf(clear), 1, trueSize(22, 16)}, clear.copy(0, 0, 22, 16), 0);
        row("no true size", {4, size, rgbaOf(clear), 1, trueSize(0, 0)}, clear, 0);
        row("too large a true size", {4, size, rgbaOf(clear), 1, trueSize(33, 20)}, clear, 0);

        const QImage red = plain(Qt::red, size);
        const QByteArray half = rgbaOf(plain(Qt::blue, size / 2));
        const QByteArray quarter = rgbaOf(plain(Qt::green, size / 4));
        row("levels", {4, size, quarter + half + rgbaOf(red), 3}, red, 0);
        const QByteArray sizes = u32(1) + u32(8) + u32(3) + u32(lz4(rgbaOf(red)).size())
                                 + u32(lz4(half).size()) + u32(quarter.size());
        row("packed levels",
            {4, size, quarter + lz4(half) + lz4(rgbaOf(red)), 3, {{u32(4), sizes}}}, red, 0);
    }

    void decodesEachFormat()
    {
        QFETCH(QByteArray, file);
        QFETCH(QImage, expected);
        QFETCH(double, tolerance);
        QCOMPARE_LE(meanError(imageOf(file), expected), tolerance);
    }

    void saysWhatIsWrong()
    {
        const auto failure = [](const QByteArray &file) {
            return hud::failureOf([&] { imageOf(file); });
        };
        QCOMPARE(failure("some other file"), u"it is no compiled resource"_s);
        QCOMPARE(failure(resource({{"REDI", "x"}})), u"it has no DATA block"_s);
        QCOMPARE(failure(Texture{20, {4, 4}}.file()), u"its pixel format 20 is unknown"_s);
        QCOMPARE(failure(Texture{4, {65535, 4}}.file()),
                 u"it has 65535 by 4 pixels; expected sides from 1 to 2048"_s);
        QCOMPARE(failure(Texture{4, {4, 4}, {}, 200}.file()), u"it claims 200 levels"_s);
        QCOMPARE(failure(Texture{16, {4, 4}, "<svg/>"}.file()), u"it is no PNG, JPEG or WebP"_s);
        const Table packed{{u32(4), u32(1) + u32(8) + u32(1) + u32(4)}};
        QCOMPARE(failure(Texture{4, {4, 4}, "\xFF\xFF\xFF\xFF", 1, packed}.file()),
                 u"its packed pixels are damaged"_s);
        const QByteArray whole = texture(plain(Qt::red));
        for (qsizetype length = 0; length < whole.size(); ++length)
            QCOMPARE(failure(whole.first(length)), u"it is cut short"_s);
    }

    void anSvgIsDrawnAtItsOwnSizeOrAnother()
    {
        const QByteArray svg = readVectorGraphic(
            vectorGraphic("<?xml version='1.0'?><svg width='30px' height='10px' viewBox='0 0 3 1'>"
                          "<rect width='3' height='1' fill='currentColor'/></svg>"
                          + QByteArray(3, 0)));
        QCOMPARE(meanError(drawSvg(svg, 0), plain(Qt::white, {30, 10})), 0);
        QCOMPARE(drawSvg(svg, 90).size(), QSize(90, 30));
        QCOMPARE(drawSvg(svg, 1'000'000).width(), LongestPictureSide);
        QVERIFY(hud::failureOf([] { drawSvg("<svg>\n<g></svg>", 0); }).startsWith(u"line 2 of"));
    }

    void anSvgDrawsNoOtherFile()
    {
        const User user;
        const QByteArray path =
            User::addPicture(u"../private.png"_s, encoded(plain(Qt::red))).toUtf8();
        const QImage drawn =
            drawSvg("<svg width='8' height='8' xmlns:xlink='http://www.w3.org/1999/"
                    "xlink'><image width='8' height='8' xlink:href='"
                        + path + "'/></svg>",
                    0);
        QCOMPARE(meanError(drawn, plain(Qt::transparent)), 0);
    }

    void aLargePictureIsReduced()
    {
        QCOMPARE(readRaster(encoded(plain(Qt::red, {2048, 64}))).size(), QSize(1024, 32));
        QCOMPARE(hud::failureOf([] {
                     readRaster(encoded(plain(Qt::red, {5001, 1})));
                 }),
                 u"a side is over the limit of 5000 pixels"_s);
    }
};

const bool isCompiledTestKnown = TestCase::add<CompiledTest>();

#include "compiledtest.moc"
