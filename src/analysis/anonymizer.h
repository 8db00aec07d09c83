#pragma once

#include "protocol/shapes.h"
#include "standins.h"

#include <QJsonObject>

namespace hud {

/// Replaces whatever can name a person with the same stand-in throughout a recording.
class Anonymizer
{
public:
    /// Free text may name anyone, so it is replaced whole. If it is kept, only the names that the
    /// recording knows are replaced in it.
    Anonymizer(const std::shared_ptr<const Journal> &journal, bool keepsText)
        : m_standIns(journal)
        , m_keepsText(keepsText)
    {
    }

    /// One line of the recording, with the game's message that it holds, if any. Fields that are
    /// unknown or of the wrong shape are dropped, since nobody can tell what they hold.
    QByteArray rewrite(const QByteArray &line, const Message *message);

private:
    QJsonObject rewrite(const QJsonObject &object, const Shape &shape);
    QJsonValue rewrite(const QJsonValue &value, const Key &key);
    QString rewriteIdentity(const QString &identity, const Key &key);
    QJsonValue rewriteAttribute(const QJsonValue &value, bool isNested = false);
    QString rewriteAttributeName(const QString &name, bool isNested = false);
    QString rewriteCode(const QString &code);
    QString rewritePortrait(const QString &name);
    QString rewriteText(const QString &text);

    StandIns m_standIns;
    bool m_keepsText;
};

} // namespace hud
