#pragma once

#include "journal.h"

#include <QDateTime>
#include <QFile>
#include <QMutex>

#include <memory>

namespace hud {

/// An open file, read in place. It may grow, as a recording that is still being written does, and
/// is read only as far as it went at first.
class PlainFile : public Journal
{
public:
    explicit PlainFile(std::unique_ptr<QFile> file);

    QByteArray read(qint64 offset, qint64 size) const override;
    qint64 size() const override { return m_size; }
    bool hasChanged() const override;

private:
    QByteArray readAt(qint64 offset, qint64 size) const;
    QByteArray ends() const;

    mutable QMutex m_mutex;
    std::unique_ptr<QFile> m_file;
    qint64 m_size;
    QDateTime m_modified;
    QByteArray m_ends;
    mutable bool m_hasChanged = false;
};

} // namespace hud
