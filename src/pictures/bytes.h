#pragma once

#include "hud/basics.h"
#include "hud/fileerror.h"

#include <QtEndian>

namespace hud::pictures {

/// Part of a binary file, with little-endian numbers. Reading beyond it throws FileError.
class Bytes
{
public:
    explicit Bytes(QByteArrayView bytes)
        : m_bytes(bytes)
    {
    }

    QByteArrayView view() const { return m_bytes; }
    qint64 size() const { return m_bytes.size(); }

    Bytes part(qint64 at, qint64 length) const
    {
        if (at < 0 || length < 0 || at > size() || length > size() - at)
            throw FileError(u"it is cut short"_s);
        return Bytes(m_bytes.sliced(at, length));
    }
    Bytes from(qint64 at) const { return part(at, size() - at); }

    int u8(qint64 at) const { return number<quint8>(at); }
    int u16(qint64 at) const { return number<quint16>(at); }
    qint64 u32(qint64 at) const { return number<quint32>(at); }
    /// Where an offset leads that counts from its own position.
    qint64 target(qint64 at) const { return at + u32(at); }

private:
    template<typename Number>
    Number number(qint64 at) const
    {
        return qFromLittleEndian<Number>(part(at, sizeof(Number)).view().data());
    }

    QByteArrayView m_bytes;
};

} // namespace hud::pictures
