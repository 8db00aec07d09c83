#pragma once

#include "reader.h"

#include <QIODevice>

namespace hud {

struct ExportOptions
{
    std::optional<Moment> from;
    std::optional<Moment> to;
    bool anonymizes = false;
    bool marksAsUtf8 = false; ///< Excel reads a CSV file as UTF-8 only if it has a byte-order mark.
    /// Sees each row that is read.
    std::function<void(const Row &)> observe = [](const Row &) {};
};

/// A recording of a stretch of a journal. It starts with the state at `from`, and its times count
/// from there. Throws FileError.
void writeCut(const std::shared_ptr<const Journal> &journal, const ExportOptions &options,
              QIODevice &out);

/// A row for each value at `from`, then one for each change. Throws FileError.
void writeCsv(const std::shared_ptr<const Journal> &journal, const ExportOptions &options,
              QIODevice &out);

} // namespace hud
