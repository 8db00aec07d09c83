#include "workingfile.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QStorageInfo>

namespace hud {

void WorkingFile::append(const QByteArray &bytes)
{
    constexpr qint64 BytesPerCheck = qint64(8) << 20;
    const qint64 before = m_log->append(bytes);
    const qint64 written = before + bytes.size();
    if (written / BytesPerCheck == before / BytesPerCheck)
        return;
    const QString folder = QFileInfo(m_folder->filePath({})).path();
    if (const QStorageInfo disk(folder);
        disk.isReady() && disk.bytesTotal() > 0 && written > disk.bytesAvailable())
        throw FileError(
            QCoreApplication::translate("Files", "reading it would fill the disk that holds %1")
                .arg(folder));
}

} // namespace hud
