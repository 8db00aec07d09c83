#pragma once

#include <QString>

#include <array>

namespace hud {

constexpr qsizetype ShortestToken = 16;

/// What a request may do. Each level includes those before it.
enum class Access { None, Overlay, Watch, Push };

inline constexpr std::array TokenKinds{Access::Push, Access::Watch, Access::Overlay};

/// What users call the token for it: "push", "watch" or "overlay".
QString tokenName(Access access);

/// The tokens, kept in files so that they outlast a run and a renewal reaches a running one.
class Tokens
{
public:
    explicit Tokens(QString folder);

    /// Made on first use. Empty if it can be neither read nor saved.
    QByteArray token(Access access) const;
    /// Empty if there is none yet.
    QByteArray saved(Access access) const;
    /// Both throw FileError where `token` would be empty.
    QByteArray required(Access access) const;
    QByteArray renew(Access access) const;
    Access accessFor(const QByteArray &presented) const;

    const QString &folder() const { return m_folder; }
    QString path(Access access) const;

private:
    QString m_folder;
};

} // namespace hud
