#include "tokens.h"

#include "hud/basics.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRandomGenerator>
#include <QSaveFile>

#include <array>

namespace hud {
namespace {

/// Compares digests, so that the time taken says nothing about the token.
bool isSameToken(const QByteArray &a, const QByteArray &b)
{
    return QCryptographicHash::hash(a, QCryptographicHash::Sha256)
           == QCryptographicHash::hash(b, QCryptographicHash::Sha256);
}

} // namespace

Tokens::Tokens(QString folder)
    : m_folder(std::move(folder))
{
}

QByteArray Tokens::token(Access access) const
{
    const QByteArray existing = saved(access);
    return existing.isEmpty() ? renew(access) : existing;
}

QByteArray Tokens::saved(Access access) const
{
    QFile file(path(access));
    const QByteArray text =
        file.open(QIODevice::ReadOnly) ? file.readAll().trimmed() : QByteArray();
    return text.size() >= ShortestToken ? text : QByteArray();
}

QByteArray Tokens::renew(Access access) const
{
    std::array<quint32, 4> random{};
    QRandomGenerator::system()->generate(random.begin(), random.end());
    QByteArray token;
    for (const quint32 word : random)
        token += QByteArray::number(word, 16).rightJustified(8, '0');

    QSaveFile file(path(access));
    const bool isSaved = QDir().mkpath(m_folder) && file.open(QIODevice::WriteOnly)
                         && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
                         && file.write(token + '\n') > 0 && file.commit();
    return isSaved ? token : QByteArray();
}

Access Tokens::accessFor(const QByteArray &presented) const
{
    for (const Access access : {Access::Push, Access::Watch}) {
        if (!presented.isEmpty() && isSameToken(presented, token(access)))
            return access;
    }
    return Access::None;
}

QString Tokens::path(Access access) const
{
    return m_folder + (access == Access::Push ? "/push-token"_L1 : "/watch-token"_L1);
}

} // namespace hud
