#include "loaderfile.h"

#include "app/startup.h"
#include "hud/userfiles.h"
#include "link/addresses.h"
#include "link/pages.h"

#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace {

void writePrivately(const QString &path, const QByteArray &html)
{
    if (const QString problem = hud::replaceFile(path, html, hud::Readers::OnlyTheUser);
        !problem.isEmpty())
        throw hud::FileError(problem);
}

} // namespace

QString loaderPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/overlay.html"_L1;
}

void writeLoader(const QString &path, quint16 port)
{
    const QByteArray token = storedTokens().token(hud::Access::Watch);
    writePrivately(
        path, hud::loaderPage(hud::addressOf(QHostAddress::LocalHost, port, "/overlay"_L1, token)));
}

QByteArray renewToken(hud::Access access)
{
    const QByteArray old = storedTokens().saved(access);
    QByteArray token = storedTokens().renew(access);
    if (token.isEmpty())
        throw hud::FileError(u"cannot write %1"_s.arg(storedTokens().path(access)));
    if (QFile loader(loaderPath()); !old.isEmpty() && loader.open(QIODevice::ReadOnly)) {
        const QByteArray html = loader.readAll().replace(old, token);
        loader.close();
        writePrivately(loaderPath(), html);
    }
    return token;
}
