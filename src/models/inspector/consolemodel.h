#pragma once

#include "models/hud/hudmodel.h"
#include "protocol/entry.h"

/// The console's transcript, with the roles `line` and `tone` ("input", "output" or "error").
class ConsoleModel : public KeyedListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to the Inspector")

public:
    explicit ConsoleModel(HudModel &hudModel, QObject *parent = nullptr);

    Q_INVOKABLE void run(const QString &line);
    /// The line, completed as far as its candidates agree. Several are listed in the transcript.
    Q_INVOKABLE QString complete(const QString &line);
    /// An earlier (-1) or later (1) line of the history; `draft` comes back after the latest.
    Q_INVOKABLE QString recall(int direction, const QString &draft);

    void print(const QString &text, const QString &tone);

Q_SIGNALS:
    void acted(const hud::LocalAction &action);
    void luaEntered(const QString &code);

private:
    HudModel &m_hudModel;
    QList<Row> m_transcript;
    qint64 m_printed = 0;
    QStringList m_history;
    qsizetype m_recalled = 0;
    QString m_draft;
};
