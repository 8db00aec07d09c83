#pragma once

#include "analysis/logsearch.h"
#include "models/keyedlistmodel.h"
#include "playbackcontrols.h"

#include <QCache>

/// The message log. It holds only the page on show, so ten million rows cost what twenty do.
///
/// Roles: `journalRow`, `timeText`, `lineText`, `subject`, `type`, `summary`, `refused`, `current`
/// and `future`.
class LogModel : public KeyedListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongs to the Inspector")
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY filterChanged FINAL)
    Q_PROPERTY(int pageSize READ pageSize WRITE setPageSize NOTIFY pageChanged FINAL)
    /// How many rows pass the filter, and which of them is at the top.
    Q_PROPERTY(double total READ total NOTIFY pageChanged FINAL)
    Q_PROPERTY(double first READ first NOTIFY pageChanged FINAL)
    Q_PROPERTY(QString countText READ countText NOTIFY pageChanged FINAL)
    /// The message at the cursor, and what it changed, under the roles `label`, `before`, `after`.
    Q_PROPERTY(QString currentTitle READ currentTitle NOTIFY currentChanged FINAL)
    Q_PROPERTY(QString currentJson READ currentJson NOTIFY currentChanged FINAL)
    Q_PROPERTY(QString currentProblem READ currentProblem NOTIFY currentChanged FINAL)
    /// What happened to its character on the way to that change, one on each line.
    Q_PROPERTY(QString currentEvents MEMBER m_currentEvents NOTIFY currentChanged FINAL)
    Q_PROPERTY(KeyedListModel *changes READ changes CONSTANT FINAL)

public:
    explicit LogModel(PlaybackControls &controls, QObject *parent = nullptr);

    QString filter() const { return m_filter; }
    void setFilter(const QString &filter);
    int pageSize() const { return m_pageSize; }
    void setPageSize(int rows);
    double total() const { return double(m_total); }
    double first() const { return double(m_first - m_dropped); }
    QString countText() const;
    QString currentTitle() const { return m_current.title; }
    /// Cut to what a text item can lay out; `wholeJson()` has all of it.
    QString currentJson() const;
    QString currentProblem() const { return m_current.problem; }
    KeyedListModel *changes() { return &m_changes; }

    Q_INVOKABLE QString wholeJson() const { return QString::fromUtf8(m_current.json); }
    Q_INVOKABLE void scrollTo(double first);
    /// Moves the cursor that many rows on, among those that pass the filter.
    Q_INVOKABLE void moveCursor(int rows);

    /// Follows the cursor and the growth of the timeline.
    void refresh();
    /// Forgets its texts, so that the next refresh makes them in the new language.
    void retranslate();

Q_SIGNALS:
    void filterChanged();
    void pageChanged();
    void currentChanged();

private:
    struct Line
    {
        qint64 row = -1;
        QString title;
        QString problem;
        QByteArray json;
        QVariantList columns;
        QList<hud::ValueChange> changes;
        hud::Moment at{};
        QString summary;
    };

    Line describe(const hud::Row &row, const hud::State &state) const;
    QString eventsBehind(const Line &line);
    Line lineAt(qint64 row);
    qint64 countBefore(qint64 row) const;
    qint64 rowOf(qint64 match) const;
    void restart();
    void showCurrent(qint64 row);
    void showPage();

    PlaybackControls &m_controls;
    QString m_filter;
    std::unique_ptr<hud::LogSearch> m_search;
    std::optional<hud::Reader> m_reader;
    QCache<qint64, Line> m_cache;
    int m_pageSize = 0;
    qint64 m_dropped = 0; ///< Matches that have left the history.
    qint64 m_total = 0;
    qint64 m_first = 0;
    bool m_keepsCursorInView = true;
    Line m_current;
    QString m_currentEvents;
    KeyedListModel m_changes{{"label", "before", "after"}, this};
};
