#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QWebSocket>

using namespace Qt::StringLiterals;

/// The socket of an open browser source, with the latest that it was sent.
class PageSocket
{
public:
    explicit PageSocket(const QString &address)
    {
        QObject::connect(&m_socket, &QWebSocket::textMessageReceived, [this](const QString &text) {
            const QJsonObject message = QJsonDocument::fromJson(text.toUtf8()).object();
            m_latest.insert(message[u"type"].toString(), message);
            if (message[u"type"] == u"scene"_s)
                m_socket.sendTextMessage(u"next"_s);
        });
        m_socket.open(QUrl(u"ws://%1/watch?page=overlay"_s.arg(address)));
    }

    bool hasScene() const { return m_latest.contains(u"scene"_s); }
    QJsonValue look() const { return m_latest.value(u"look"_s); }
    QJsonArray widgets() const { return m_latest.value(u"scene"_s)[u"widgets"].toArray(); }

    QJsonValue widget(const QString &id) const
    {
        for (const QJsonValue widget : widgets()) {
            if (widget[u"id"] == id)
                return widget;
        }
        return {};
    }

    QString shownName() const { return widget(u"name"_s)[u"heading"][u"name"].toString(); }

private:
    QHash<QString, QJsonObject> m_latest;
    QWebSocket m_socket;
};
