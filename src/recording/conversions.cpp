#include "conversions.h"

#include "games/capturetimes.h"
#include "games/demo.h"
#include "games/gamelog.h"
#include "games/gsi.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QScopeGuard>

#include <zlib.h>

namespace hud {
namespace {

/// Gives each of an array's messages the same moment.
QByteArray stamped(const QByteArray &messages, double at)
{
    QJsonArray array = std::get<JsonNode>(parseJson(messages)).toJson().toArray();
    for (auto &&value : array) {
        QJsonObject message = value.toObject();
        message["at"_L1] = at;
        value = message;
    }
    return QJsonDocument(array).toJson(QJsonDocument::Compact);
}

} // namespace

bool unpackGzip(const ByteSource &packed, const ByteSink &write)
{
    // Recordings pack about 20 to 1. Only a file made to fill the disk comes near deflate's 1,000.
    constexpr qint64 MostRatio = 200;
    constexpr qint64 HarmlessBytes = qint64(1) << 30;
    constexpr int GzipWindowBits = 16 + MAX_WBITS;
    z_stream stream{};
    inflateInit2(&stream, GzipWindowBits);
    const auto cleanup = qScopeGuard([&] { inflateEnd(&stream); });

    QByteArray input;
    QByteArray output(BlockBytes, Qt::Uninitialized);
    qint64 offset = 0;
    qint64 written = 0;
    for (bool isWhole = false;;) {
        if (stream.avail_in == 0) {
            input = packed.read(offset, BlockBytes);
            offset += input.size();
            stream.next_in = reinterpret_cast<Bytef *>(input.data());
            stream.avail_in = uInt(input.size());
        }
        stream.next_out = reinterpret_cast<Bytef *>(output.data());
        stream.avail_out = uInt(output.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        const qsizetype produced = output.size() - stream.avail_out;
        if ((written += produced) > std::max(MostRatio * offset, HarmlessBytes))
            throw FileError(QCoreApplication::translate(
                "Files", "it unpacks to over 200 times its size; if that is right, unpack it "
                         "with gunzip first"));
        write(output.first(produced));
        if (status != Z_OK && status != Z_STREAM_END)
            return isWhole && produced == 0;
        isWhole = status == Z_STREAM_END;
        if (isWhole)
            inflateReset(&stream); // Files joined end to end are one gzip file.
    }
}

void recodeToUtf8(const ByteSource &text, QStringConverter::Encoding encoding,
                  const ByteSink &write)
{
    QStringDecoder decode(encoding);
    QStringEncoder encode(QStringConverter::Utf8);
    qint64 offset = 0;
    for (QByteArray block; !(block = text.read(offset, BlockBytes)).isEmpty();
         offset += block.size())
        write(encode(QString(decode(block))));
}

std::optional<QJsonObject> capturedPost(const QJsonObject &line)
{
    const QJsonObject body = line["body"_L1].isObject() ? line["body"_L1].toObject() : line;
    return body["provider"_L1].isObject() ? std::optional(body) : std::nullopt;
}

void translatePosts(const std::shared_ptr<const ByteSource> &posts, const ByteSink &write)
{
    GsiInput games;
    LogOutput output;
    std::optional<double> firstTimestamp;
    CaptureTimes times;
    const auto translate = [&](const Piece &piece) {
        const auto refuse = [&](const Complaint &why) {
            output.refuse(piece.line, u"gsi"_s, why.message, why.path);
        };
        const auto parsed = parsePost(piece);
        if (const auto *refusal = std::get_if<Refusal>(&parsed))
            return refuse(refusal->why);
        const auto &line = std::get<QJsonObject>(parsed);
        const QJsonObject body = capturedPost(line).value_or(QJsonObject());
        if (GsiInput::sourceOf(body).isEmpty())
            return refuse({u"provider.appid"_s, GsiInput::unknownGameText(body)});

        std::optional<double> posted;
        if (const QJsonValue timestamp = body["provider"_L1]["timestamp"_L1];
            timestamp.isDouble()) {
            firstTimestamp = firstTimestamp.value_or(timestamp.toDouble());
            posted = timestamp.toDouble() - *firstTimestamp;
        }
        if (line["at"_L1].isDouble())
            posted = line["at"_L1].toDouble();
        const double at = posted ? times.next(toSeconds(toMoment(*posted))) : times.last();
        output.onLine(piece.line) += stamped(games.translate(body, toMoment(at)), at).toStdString();
        if (!games.status().problem.isEmpty())
            throw FileError(games.status().problem);
    };

    JsonSplitter splitter(posts, {});
    while (const std::optional<Piece> piece = splitter.next()) {
        translate(*piece);
        write(output.take());
    }
}

void writeDemo(const ByteSink &write)
{
    DemoFight fight;
    for (int tick = 0; tick < DemoFight::TicksPerFight; ++tick)
        write(fight.next() + '\n');
}

} // namespace hud
