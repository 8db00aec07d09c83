#pragma once

#include "http.h"
#include "tokens.h"

namespace hud {

/// Who gets in.
class Gate
{
public:
    Gate(Tokens tokens, bool requiresToken);

    /// `bodyToken` is one that came in the body, as Game State Integration sends it.
    Access accessOf(const HttpRequest &request, const QByteArray &bodyToken = {}) const;

    bool hasWrongToken(const HttpRequest &request) const;
    const Tokens &tokens() const { return m_tokens; }

private:
    Access accessByToken(const HttpRequest &request) const;
    Tokens m_tokens;
    bool m_requiresToken;
};

/// Whether a `Host` or `Origin` header, with or without a scheme and a port, names this machine.
bool namesLoopback(const QByteArray &header);

} // namespace hud
