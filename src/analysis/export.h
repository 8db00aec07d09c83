#pragma once

#include "recording/reader.h"

namespace hud {

struct ExportOptions
{
    std::optional<Moment> from;
    std::optional<Moment> to;
    bool anonymizes = false;
    bool keepsText = false; ///< Free text, while it anonymizes.
    /// Marks CSV as UTF-8, which Excel needs, and keeps texts from being read as numbers or dates.
    bool isForSpreadsheet = false;
    /// Sees each row that is read, with the state after it.
    std::function<void(const Row &, const State &)> observe = [](const Row &, const State &) {};
};

/// A recording of a stretch of a journal. It starts with the state at `from`, and its times count
/// from there. Throws FileError.
void writeCut(const std::shared_ptr<const Journal> &journal, const ExportOptions &options,
              const ByteSink &out);

/// A row for each value at `from`, then for each change, mark and event. Throws FileError.
void writeCsv(const std::shared_ptr<const Journal> &journal, const ExportOptions &options,
              const ByteSink &out);

} // namespace hud
