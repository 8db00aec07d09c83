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
    explicit PageSocket(const QString &address, const QString &page = u"overlay"_s)
    {
        QObject::connect(&m_socket, &QWebSocket::textMessageReceived, [this](const QString &text) {
            const QJsonObject message = QJsonDocument::fromJson(text.toUtf8()).object();
            m_latest.insert(message[u"type"].toString(), message);
            if (message[u"type"] == u"scene"_s)
                m_socket.sendTextMessage(u"next"_s);
        });
        m_socket.open(QUrl(u"ws://%1/watch?page=%2"_s.arg(address, page)));
    }

    bool hasScene() const { return m_latest.contains(u"scene"_s); }
    QJsonValue look() const { return m_latest.value(u"look"_s); }
    QJsonArray panels() const { return m_latest.value(u"scene"_s)[u"panels"].toArray(); }

    /// The last panel of a widget, which is the one over its plate.
    QJsonValue widget(const QString &id) const
    {
        QJsonValue found;
        for (const QJsonValue panel : panels()) {
            if (panel[u"widget"] == id)
                found = panel;
        }
        return found;
    }

    QString shownName(const QString &id = u"name"_s) const
    {
        const QJsonValue first = widget(id)[u"texts"][0];
        return first[u"role"] == u"name"_s ? first[u"text"].toString() : QString();
    }

private:
    QHash<QString, QJsonObject> m_latest;
    QWebSocket m_socket;
};
