#include "lines.h"

#include "decode.h"
#include "hud/perthread.h"
#include "ownlines.h"
#include "sections.h"
#include "shapes.h"
#include "snapshot.h"

#include <QJsonDocument>

#include <array>
#include <charconv>

namespace hud {
namespace {

/// Fields that a sender's copy of must not be recorded: Hudscope's own, and credentials.
constexpr std::array StrippedFields{"at"_L1, "connection"_L1, "auth"_L1, "token"_L1};

/// In one allocation, and without the cost of QByteArray::append for each part.
QByteArray joined(std::initializer_list<QByteArrayView> parts)
{
    qsizetype size = 0;
    for (const QByteArrayView part : parts)
        size += part.size();
    QByteArray whole(size, Qt::Uninitialized);
    char *end = whole.data();
    for (const QByteArrayView part : parts)
        end = std::copy(part.begin(), part.end(), end);
    return whole;
}

/// The object that a piece is, or why it is none.
std::variant<JsonNode, Refusal> parseObject(const Piece &piece)
{
    if (!piece.damage.isEmpty())
        return Refusal{Refusal::Damaged, {{}, piece.damage}, {}};
    if (!piece.bytes.startsWith('{'))
        return Refusal{Refusal::Invalid, {{}, u"expected a message, which is an object"_s}, {}};
    auto parsed = parseJson(piece.bytes);
    if (auto *object = std::get_if<JsonNode>(&parsed))
        return std::move(*object);

    constexpr qsizetype Context = 16;
    const auto &[offset, cause] = std::get<JsonError>(parsed);
    const QByteArray excerpt =
        piece.bytes.mid(std::max<qsizetype>(0, offset - Context), 2 * Context);
    return Refusal{Refusal::Damaged,
                   {{},
                    u"%1 at byte %2, near `%3`"_s.arg(cause, QString::number(offset),
                                                      QString::fromUtf8(excerpt).simplified())},
                   {}};
}

QByteArray normalized(const JsonNode &object, const QString &source)
{
    QJsonObject own{{u"source"_s, source}};
    // To a sender these are unknown types, and in a replay they must stay as harmless.
    if (const QString type = Field(object["type"_L1]).textOrEmpty(); isOwnLineType(type))
        own["type"_L1] = QString("sent-"_L1 + type);
    QByteArray line = compactJson(own).chopped(1);
    for (const auto &[key, value] : object.members()) {
        if (!own.contains(key) && std::ranges::count(StrippedFields, key) == 0)
            line += ',' + JsonNode(key).compact() + ':' + value.compact();
    }
    return line + '}';
}

/// Keeps the sender's own spelling and field order where it can, which is also much faster.
QByteArray normalized(const QByteArray &raw, const JsonNode &object, const Entry &entry)
{
    const auto isThere = [&](QLatin1StringView key) {
        return object[key].type() != JsonNode::Missing;
    };
    const bool isPlain = !raw.contains('\n') && !entry.body<UnknownType>() && object.size() > 0
                         && std::none_of(StrippedFields.begin(), StrippedFields.end(), isThere);
    const JsonNode::Type named = object["source"_L1].type();
    if (isPlain && named == JsonNode::Text)
        return raw;
    if (!isPlain || named != JsonNode::Missing)
        return normalized(object, entry.source);

    // The source is nearly always the one before, and writing it costs as much as the parse.
    auto &opening = perThread<std::pair<QString, QByteArray>>();
    if (opening.first != entry.source)
        opening = {entry.source, compactJson({{u"source"_s, entry.source}}).chopped(1) + ','};
    return joined({opening.second, QByteArrayView(raw).sliced(1)});
}

template<typename Decode>
Entry readEntry(const Piece &piece, QString &source, Decode decode)
{
    Entry entry;
    entry.json = piece.bytes;
    const std::variant<JsonNode, Refusal> parsed = parseObject(piece);
    if (const auto *refusal = std::get_if<Refusal>(&parsed)) {
        entry.refuse(refusal->cause, refusal->why);
    } else {
        try {
            decode(std::get<JsonNode>(parsed), entry);
        } catch (const DecodeError &error) {
            entry.refuse(Refusal::Invalid, error.complaint);
        }
    }
    if (entry.source.isEmpty() && (entry.message() || entry.refusal()))
        entry.source = source;
    return entry;
}

/// A number as text, without the allocations of Qt's own formatting, which would be a tenth of a
/// message's cost.
class Digits
{
public:
    explicit Digits(qint64 number) { append(number); }
    /// As seconds, exactly, and without trailing zeros.
    explicit Digits(Moment moment)
    {
        constexpr qint64 PerSecond = Moment(1s).count();
        const qint64 count = std::abs(moment.count());
        if (moment < Moment())
            m_text.at(m_size++) = '-';
        append(count / PerSecond);
        if (count % PerSecond == 0)
            return;
        // A leading 1 keeps the fraction's zeros, and then gives way to the point.
        const size_t point = m_size;
        append(PerSecond + count % PerSecond);
        m_text.at(point) = '.';
        while (m_text.at(m_size - 1) == '0')
            --m_size;
    }

    QByteArrayView text() const { return {m_text.data(), qsizetype(m_size)}; }

private:
    void append(qint64 number)
    {
        char *begin = m_text.data();
        m_size = size_t(std::to_chars(begin + m_size, begin + m_text.size(), number).ptr - begin);
    }

    std::array<char, 32> m_text{};
    size_t m_size = 0;
};

void decodeInto(Entry &entry, const Field &root, const Piece &piece, QString &source)
{
    entry.source = source;
    if (const Field named = root["source"_L1]; named.isSent()) {
        named.checkSizes();
        entry.source = named.name();
        // To an event or an unknown type the word may mean anything, such as where damage came
        // from. Whether a `match` is of the known type shows only below.
        const Field type = root["type"_L1];
        const QString name = type.textOrEmpty();
        if (!type.is(JsonNode::Text)
            || (messageTypes().contains(name) && name != "event"_L1 && name != "match"_L1))
            source = entry.source;
    }
    if (piece.mayExceedLimits)
        root.checkSizes();
    decodeMessage(root, std::get<Message>(entry.what));
    if (entry.body<MatchUpdate>())
        source = entry.source;
}

} // namespace

std::variant<QJsonObject, Refusal> parsePost(Piece piece)
{
    // Qt reads its own objects three times as fast as they can be built from another parser's.
    if (const QJsonDocument whole = QJsonDocument::fromJson(piece.bytes);
        whole.isObject() && piece.damage.isEmpty())
        return whole.object();
    piece.bytes = QString::fromUtf8(piece.bytes).toUtf8();
    const std::variant<JsonNode, Refusal> parsed = parseObject(piece);
    if (const auto *object = std::get_if<JsonNode>(&parsed))
        return object->toJson().toObject();
    // Without the quote, which may hold a token or chat.
    Refusal refusal = std::get<Refusal>(parsed);
    refusal.why.message = refusal.why.message.section(", near `"_L1, 0, 0);
    return refusal;
}

Entry readPushed(const Piece &piece, QString &source)
{
    return readEntry(piece, source, [&](const JsonNode &object, Entry &entry) {
        decodeInto(entry, Field(object), piece, source);
        entry.json = normalized(piece.bytes, object, entry);
    });
}

FileLine readFileLine(const Piece &piece, QString &source)
{
    std::optional<Moment> at;
    Entry read = readEntry(piece, source, [&](const JsonNode &object, Entry &entry) {
        const Field root(object);
        const Field atField = root["at"_L1];
        if (atField.isNumeric())
            at = toMoment(*atField.number());
        if (const JsonNode connection = object["connection"_L1];
            connection.type() == JsonNode::Number)
            entry.connection = connection.integer().value_or(0);
        if (!decodeOwnLine(root, entry))
            decodeInto(entry, root, piece, source);
        if (atField.isSent() && !at)
            atField.expected(u"a number"_s);
    });
    return {std::move(read), at};
}

std::optional<Piece> asLonePiece(const QByteArray &frame)
{
    const std::string_view text(frame.data(), size_t(frame.size()));
    if (frame.size() > limits::StringCharacters || !text.starts_with('{') || !text.ends_with('}')
        || text.find('\n') != std::string_view::npos)
        return {};
    const auto opensLevel = [](char c) { return c == '{' || c == '['; };
    const bool mayBeDeep = frame.size() > qsizetype(2) * limits::Nesting
                           && std::count_if(text.begin(), text.end(), opensLevel) > limits::Nesting;
    return Piece{frame, 1, {}, mayBeDeep};
}

QByteArray recordingLine(const Entry &entry, Moment at)
{
    const QByteArray own = entry.message() ? QByteArray() : compactJson(encodeOwnLine(entry));
    const QByteArrayView fields = QByteArrayView(entry.message() ? entry.json : own).sliced(1);
    if (entry.connection == 0)
        return joined({R"({"at":)", Digits(at).text(), ",", fields, "\n"});
    return joined({R"({"at":)", Digits(at).text(), R"(,"connection":)",
                   Digits(entry.connection).text(), ",", fields, "\n"});
}

Opening Opening::shifted(Moment from) const
{
    return {timeOfDay.addMSecs(int(from % 24h / 1ms)),
            at && *at >= from ? std::optional(*at - from) : std::nullopt, actor};
}

Opening readOpening(const QByteArray &line)
{
    const QJsonObject header = jsonObject(line);
    if (header["type"_L1] != "recording"_L1)
        return {};
    const QJsonValue opens = header["opens"_L1];
    const QJsonValue at = opens["at"_L1];
    return {QTime::fromString(header["timeOfDay"_L1].toString(), Qt::ISODateWithMs),
            at.isDouble() ? std::optional(toMoment(at.toDouble())) : std::nullopt,
            {opens["source"_L1].toString(), opens["actor"_L1].toString()}};
}

QByteArray recordingHead(const State &state, Moment now, Moment at, const Opening &opening)
{
    QJsonObject opens;
    writeIfSet(opens, "source"_L1, opening.actor.source);
    writeIfSet(opens, "actor"_L1, opening.actor.actor);
    if (opening.at)
        opens["at"_L1] = toSeconds(*opening.at);
    QJsonObject rest{{u"hudscope"_s, QLatin1StringView(HUDSCOPE_VERSION)}};
    writeIfSet(rest, "timeOfDay"_L1, opening.timeOfDay.toString(Qt::ISODateWithMs));
    if (!opens.isEmpty())
        rest["opens"_L1] = opens;
    // Written by hand, because a recording is known by these first bytes.
    QByteArray head = R"({"type":"recording","format":)"
                      + QByteArray::number(limits::RecordingFormat) + R"(,"at":)"
                      + numberText(toSeconds(at)).toLatin1() + ',' + compactJson(rest).sliced(1)
                      + '\n';
    for (const Entry &entry : snapshotEntries(state, now))
        head += recordingLine(entry, at);
    return head;
}

QList<Entry> snapshotEntries(const State &state, Moment now, qsizetype lineBytes)
{
    QList<Entry> entries;
    for (const Source &source : state.sources) {
        for (const QJsonObject &part : encodeSnapshot(source, now, lineBytes))
            entries.append({now, source.id, 0, Message(), compactJson(part)});
    }
    for (LocalEffect effect : state.local.effects) {
        effect.appliedAt -= now;
        entries.append({now, effect.owner.source, 0, LocalAction(effect), {}});
    }
    for (const LocalBar &bar : state.local.bars)
        entries.append({now, bar.owner.source, 0, LocalAction(bar), {}});
    for (const StartedTimer &timer : state.local.timers)
        entries.append({now, timer.source, 0, LocalAction(timer), {}});
    for (const ScriptAction &action : scriptActionsOf(state))
        entries.append({now, action.owner.source, 0, LocalAction(action), {}});
    return entries;
}

Entry resetEntry(const QString &source, Moment at, const QString &reason)
{
    QJsonObject json{{u"type"_s, u"reset"_s}, {u"source"_s, source}};
    writeIfSet(json, "reason"_L1, reason);
    return {at, source, 0, Message{.body = Reset()}, compactJson(json)};
}

QList<QByteArray> forwardedMessages(const Entry &entry, const State &after)
{
    if (entry.message() && entry.json.size() <= limits::MessageBytes)
        return {entry.json};
    // A snapshot stands in for a message that its added source took over the limit, and for going
    // stale, which no other message says.
    const auto *closed = std::get_if<Disconnection>(&entry.what);
    const bool needsSnapshot = entry.message() || (closed && closed->wasLast);
    QList<QByteArray> messages;
    if (const Source *source = needsSnapshot ? findById(after.sources, entry.source) : nullptr) {
        for (const QJsonObject &part : encodeSnapshot(*source, entry.at))
            messages.append(compactJson(part));
    } else if (entry.body<Reset>()) {
        messages.append(resetEntry(entry.source, entry.at).json);
    }
    return messages;
}

void normalizeMessage(Entry &entry)
{
    if (entry.message())
        entry.json = normalized(std::get<JsonNode>(parseJson(entry.json)), entry.source);
}

} // namespace hud
