#pragma once

#include "jsonnode.h"

#include <QJsonObject>

#include <variant>

// The one way in for JSON, so that messages, posts, files and profiles take the same text and give
// the same errors.
namespace hud {

struct JsonError
{
    qsizetype offset = 0;
    QString cause; ///< It never quotes the text, which may hold a token or chat.
};

/// UTF-8, which may end in the zero byte of a C string.
std::variant<JsonNode, JsonError> parseJson(QByteArrayView text);

/// For text in which a fault needs no explanation. Empty unless it is an object.
QJsonObject jsonObject(QByteArrayView text);

/// The first of the mistakes that people and their engines often make, which a parser's own words
/// do not name.
std::optional<JsonError> commonMistakeIn(QByteArrayView text);

QByteArray compactJson(const QJsonObject &object);

} // namespace hud
