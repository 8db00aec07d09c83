#include "json.h"

#include "hud/basics.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <array>

namespace hud {
namespace {

struct Mistake
{
    QLatin1StringView pattern;
    QLatin1StringView cause;
};

// The text is read as Latin-1, so that positions count bytes.
// clang-format off
constexpr std::array Mistakes{
    Mistake{R"(^(?:\w+=)?%(?i:7b|5b))"_L1, "percent-encoded text (send the JSON as it is, not as a form)"_L1},
    Mistake{R"(//|/\*|(?<!\S)#)"_L1, "a comment (JSON allows none)"_L1},
    Mistake{R"(:\s*-?\d++\K,\d)"_L1, "a decimal comma (write numbers with a point, whatever the locale)"_L1},
    Mistake{R"(\d[eE]\+?0*(?:30[89]|3[1-9]\d|[4-9]\d\d|[1-9]\d{3})|\d{310}|(?i:\binf(?:inity)?\b))"_L1, "a number that is too large (JSON has no infinity)"_L1},
    Mistake{R"((?i:\bnan\b))"_L1, "NaN (send null, or leave the field out)"_L1},
    Mistake{R"(,\s*+[}\]])"_L1, "a comma before a closing bracket"_L1},
    Mistake{R"('|\xE2\x80[\x98\x99\x9C\x9D])"_L1, "single or curly quotes (JSON takes only \")"_L1},
    Mistake{R"(\b(?:True|False|None|nil|undefined)\b)"_L1, "a word of another language (write true, false or null)"_L1},
    Mistake{R"([{,]\s*+\K[A-Za-z_]\w*+\s*+:)"_L1, "a name without quotes (a shell may have removed them)"_L1},
};
// clang-format on

QString notValid(const QString &cause)
{
    return "not valid JSON: "_L1 + cause;
}

JsonError explain(const QJsonParseError &error, QByteArrayView text)
{
    if (error.error == QJsonParseError::IllegalUTF8String)
        return {error.offset, u"not UTF-8 text; save or send it as UTF-8"_s};
    const std::optional<JsonError> mistake = commonMistakeIn(text);
    return mistake && mistake->offset <= error.offset
               ? *mistake
               : JsonError{error.offset, notValid(error.errorString())};
}

} // namespace

std::variant<JsonNode, JsonError> parseJson(QByteArrayView text)
{
    text.chop(text.endsWith('\0') ? 1 : 0);
    if (std::optional<JsonNode> strict = JsonNode::parse(text))
        return std::move(*strict);
    // Qt's parser is slower, but it says where a fault is, and takes what some encoders write: half
    // a surrogate pair, a bare tab in a string, a whole number beyond 64 bits.
    QJsonParseError error{};
    const QJsonDocument document =
        QJsonDocument::fromJson(QByteArray::fromRawData(text.data(), text.size()), &error);
    if (error.error != QJsonParseError::NoError)
        return explain(error, text);
    return JsonNode(document.isArray() ? QJsonValue(document.array())
                                       : QJsonValue(document.object()));
}

QJsonObject jsonObject(QByteArrayView text)
{
    const auto parsed = parseJson(text);
    const auto *node = std::get_if<JsonNode>(&parsed);
    return node ? node->toJson().toObject() : QJsonObject();
}

std::optional<JsonError> commonMistakeIn(QByteArrayView text)
{
    static const QRegularExpression anyMistake = [] {
        // A string is passed over, as it may hold anything.
        QString pattern = uR"("(?:[^"\\\n]++|\\.)*+"?(*SKIP)(*FAIL))"_s;
        for (const Mistake &mistake : Mistakes)
            pattern += "|("_L1 + mistake.pattern + u')';
        return QRegularExpression(pattern);
    }();
    const QRegularExpressionMatch match = anyMistake.match(QString::fromLatin1(text));
    if (!match.hasMatch())
        return {};
    return JsonError{match.capturedStart(),
                     notValid(Mistakes.at(match.lastCapturedIndex() - 1).cause)};
}

QByteArray compactJson(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace hud
