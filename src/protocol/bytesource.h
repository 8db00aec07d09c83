#pragma once

#include <QByteArray>

namespace hud {

/// Bytes that any thread can read at any offset. They may grow at the end.
class ByteSource
{
public:
    ByteSource() = default;
    virtual ~ByteSource() = default;
    Q_DISABLE_COPY_MOVE(ByteSource)

    /// Up to `size` bytes; none at the end, or where they are no longer kept.
    virtual QByteArray read(qint64 offset, qint64 size) const = 0;
    virtual qint64 size() const = 0;
};

} // namespace hud
