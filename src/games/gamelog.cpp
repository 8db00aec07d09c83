#include "gamelog.h"

#include "catalog.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <array>

namespace hud {

std::string &LogOutput::onLine(qint64 line)
{
    if (line > m_line)
        m_text.append(size_t(line - std::exchange(m_line, line)), '\n');
    return m_text;
}

void LogOutput::refuse(qint64 line, const QString &source, const QString &why, const QString &path)
{
    onLine(line) += R"({"type":"refused","source":)" + jsonString(source) + R"(,"path":)"
                    + jsonString(path) + R"(,"message":)" + jsonString(why) + '}';
}

QByteArray LogOutput::take()
{
    QByteArray text = QByteArray::fromStdString(m_text);
    m_text.clear();
    return text;
}

std::unique_ptr<LogAdapter> makeLogAdapter(std::string_view beginning)
{
    for (const Game &game : Catalog::all()) {
        if (auto adapter = game.makeLogAdapter ? game.makeLogAdapter(beginning) : nullptr)
            return adapter;
    }
    return {};
}

std::string jsonString(const QString &text)
{
    const QByteArray list = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return list.sliced(1, list.size() - 2).toStdString();
}

} // namespace hud
