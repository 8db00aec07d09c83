#pragma once

#include "journal.h"

#include <QStringConverter>

// Each writes its input again as UTF-8 messages, line for line, so that line numbers still hold.
namespace hud {

/// Returns false if the data ended early or was damaged; what came before that is kept.
/// Throws FileError if it unpacks beyond all reason.
bool unpackGzip(const ByteSource &packed, const ByteSink &write);

void recodeToUtf8(const ByteSource &text, QStringConverter::Encoding encoding,
                  const ByteSink &write);

/// The body of a Game State Integration post, captured as `{"at": ..., "body": {...}}` or bare.
std::optional<QJsonObject> capturedPost(const QJsonObject &line);
void translatePosts(const std::shared_ptr<const ByteSource> &posts, const ByteSink &write);

/// One round of the demo.
void writeDemo(const ByteSink &write);

} // namespace hud
