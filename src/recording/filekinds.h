#pragma once

#include "journal.h"

#include <memory>

// Tells what a file is by its content. A file that Hudscope cannot play gets a FileError that says
// what it is instead.
namespace hud {

/// Throws for an archive, a picture and the like.
void rejectKnownFormats(const QByteArray &beginning);

enum class Content { Messages, Posts };

/// Of UTF-8 text.
Content contentOf(const std::shared_ptr<const ByteSource> &text);

} // namespace hud
