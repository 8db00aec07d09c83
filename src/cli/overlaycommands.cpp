#include "commands.h"

#include "app/air/loaderfile.h"
#include "app/profiletransfer.h"
#include "app/startup.h"
#include "hud/userfiles.h"
#include "link/addresses.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

using namespace Qt::StringLiterals;

int runOverlay(const Invocation &call)
{
    if (!hud::overlayActions().contains(call.argument()))
        throw CommandError(u"say what to do: %1"_s.arg(hud::overlayActions().join(", "_L1)));
    const quint16 port = call.port().value_or(hud::DefaultPort);

    QNetworkRequest request(QUrl(hud::addressOf(QHostAddress::LocalHost, port, "/control"_L1)));
    request.setHeader(QNetworkRequest::ContentTypeHeader, u"application/json"_s);
    request.setRawHeader("Authorization", "Bearer " + storedTokens().saved(hud::Access::Push));
    request.setTransferTimeout(5000);
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    QNetworkReply *reply =
        network.post(request, hud::compactJson({{u"overlay"_s, call.argument()}}));
    QEventLoop loop;
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();

    if (reply->error() == QNetworkReply::NoError)
        return Success;
    const QString refusal = reply->isOpen()
                                ? QJsonDocument::fromJson(reply->readAll())["message"_L1].toString()
                                : u""_s;
    throw hud::FileError(refusal.isEmpty() ? u"no Hudscope answers on port %1: %2"_s.arg(
                             QString::number(port), reply->errorString())
                                           : refusal);
}

int runPage(const Invocation &call)
{
    writeLoader(call.output(), call.port().value_or(hud::DefaultPort));
    return Success;
}

int runProfile(const Invocation &call)
{
    const QStringList words = call.arguments();
    Preferences preferences;
    Profiles profiles(preferences);
    for (const QString &problem : profiles.problems())
        printWarning(problem);

    if (words == QStringList{u"list"_s}) {
        for (const QString &name : profiles.names())
            printOut(name.toUtf8() + '\n');
    } else if (words.size() == 2 && words.first() == "import"_L1) {
        printOut(importProfile(profiles, words.last()).name.toUtf8() + '\n');
    } else if (words.size() == 2 && words.first() == "export"_L1) {
        profiles.force(words.last());
        const QByteArray text = exportedProfile(profiles);
        if (!call.has(u"output"_s))
            printOut(text);
        else if (const QString problem = hud::replaceFile(call.text(u"output"_s), text);
                 !problem.isEmpty())
            throw hud::FileError(problem);
        if (const QString note = missingIconsNote(profiles); !note.isEmpty())
            printWarning(note);
    } else {
        throw CommandError(u"say what to do: list, import FILE or export NAME"_s);
    }
    return Success;
}

void chooseProfile(Profiles &profiles, const Invocation &call)
{
    if (call.has(u"profile"_s))
        profiles.force(call.required(u"profile"_s));
    for (const QString &problem : profiles.problems())
        printWarning(problem);
}
