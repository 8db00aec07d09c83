#pragma once

#include "segmentedlog.h"

namespace hud {

/// Where an input is kept once it has been converted. An input may never end, so this takes at most
/// half of the room that the disk had. Each of its calls throws FileError.
class WorkingFile
{
public:
    void append(const QByteArray &bytes);
    std::shared_ptr<const Journal> journal() const { return m_log; }

private:
    std::shared_ptr<ScratchFolder> m_folder = ScratchFolder::forWork();
    std::shared_ptr<SegmentedLog> m_log = std::make_shared<SegmentedLog>(m_folder, u".jsonl"_s);
};

} // namespace hud
