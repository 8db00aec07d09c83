#include "conversions.h"

#include "games/demo.h"
#include "games/gsi.h"

#include <QJsonDocument>
#include <QScopeGuard>

#include <zlib.h>

namespace hud {
namespace {

/// Gives each of an array's messages the same moment.
QByteArray stamped(const QByteArray &messages, std::optional<double> at)
{
    if (!at)
        return messages;
    QJsonArray array = QJsonDocument::fromJson(messages).array();
    for (auto &&value : array) {
        QJsonObject message = value.toObject();
        message["at"_L1] = *at;
        value = message;
    }
    return QJsonDocument(array).toJson(QJsonDocument::Compact);
}

/// Stands for a post that could not be used. The post's text may hold a token or chat.
QByteArray refusalLine(const Complaint &why)
{
    return compactJson({{u"type"_s, u"refused"_s},
                        {u"source"_s, u"gsi"_s},
                        {u"path"_s, why.path},
                        {u"message"_s, why.message}});
}

} // namespace

bool unpackGzip(const ByteSource &packed, const ByteSink &write)
{
    // Recordings pack about 20 to 1. Only a file made to fill the disk comes near deflate's 1,000.
    const qint64 mostBytes = std::max(packed.size() * 200, qint64(1) << 30);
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
        if ((written += produced) > mostBytes)
            throw FileError(u"it unpacks to over 200 times its size; if that is right, unpack it "
                            "with gunzip first"_s);
        write(output.first(produced));
        if (status != Z_OK && status != Z_STREAM_END)
            return isWhole && produced == 0;
        isWhole = status == Z_STREAM_END;
        if (isWhole)
            inflateReset(&stream); // Files joined end to end are one gzip file.
    }
}

std::optional<QStringConverter::Encoding> wideEncodingOf(const QByteArray &beginning)
{
    if (const auto marked = QStringConverter::encodingForData(beginning))
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    // JSON starts with ASCII, so without a mark the zero bytes tell.
    if (beginning.size() < 4)
        return {};
    const auto isZero = [&](int i) { return beginning.at(i) == '\0'; };
    if (!isZero(0) && isZero(1) && !isZero(2) && isZero(3))
        return QStringConverter::Utf16LE;
    if (isZero(0) && !isZero(1) && isZero(2) && !isZero(3))
        return QStringConverter::Utf16BE;
    return {};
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
    GsiGames games;
    std::optional<double> firstTimestamp;
    const auto translate = [&](const Piece &piece) {
        const auto parsed = parsePiece(piece);
        if (const auto *refusal = std::get_if<Refusal>(&parsed))
            return refusalLine(refusal->why);
        const auto &line = std::get<QJsonObject>(parsed);
        const QJsonObject body = capturedPost(line).value_or(QJsonObject());
        if (GsiGames::sourceOf(body).isEmpty())
            return refusalLine({u"provider.appid"_s, GsiGames::unknownGameText(body)});

        std::optional<double> at;
        if (const QJsonValue timestamp = body["provider"_L1]["timestamp"_L1];
            timestamp.isDouble()) {
            firstTimestamp = firstTimestamp.value_or(timestamp.toDouble());
            at = timestamp.toDouble() - *firstTimestamp;
        }
        return stamped(games.translate(body),
                       line["at"_L1].isDouble() ? line["at"_L1].toDouble() : at);
    };

    JsonSplitter splitter(posts, {});
    qint64 line = 1;
    while (const std::optional<Piece> piece = splitter.next()) {
        write(QByteArray(piece->line - std::exchange(line, piece->line), '\n') + translate(*piece));
    }
}

void writeDemo(const ByteSink &write)
{
    DemoFight fight;
    for (int tick = 0; tick < DemoFight::TicksPerFight; ++tick)
        write(fight.next() + '\n');
}

} // namespace hud
