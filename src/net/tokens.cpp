#include "tokens.h"

#include "hud/basics.h"
#include "hud/userfiles.h"

#include <QCryptographicHash>
#include <QFile>
#include <QRandomGenerator>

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

QString tokenName(Access access)
{
    return access == Access::Push ? u"push"_s : access == Access::Watch ? u"watch"_s : u"overlay"_s;
}

Tokens::Tokens(QString folder)
    : m_folder(std::move(folder))
{
}

QByteArray Tokens::token(Access access) const
{
    QByteArray token;
    failureOf([&] { token = required(access); });
    return token;
}

QByteArray Tokens::required(Access access) const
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

    storeFile(path(access), token + '\n', Readers::OnlyTheUser);
    return token;
}

Access Tokens::accessFor(const QByteArray &presented) const
{
    for (const Access access : TokenKinds) {
        if (!presented.isEmpty() && isSameToken(presented, token(access)))
            return access;
    }
    return Access::None;
}

QString Tokens::path(Access access) const
{
    return m_folder + u'/' + tokenName(access) + "-token"_L1;
}

} // namespace hud
