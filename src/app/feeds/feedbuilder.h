#pragma once

#include "feeds.h"
#include "jsontree.h"
#include "models/keyedlistmodel.h"
#include "net/feeds/reader.h"

/// Makes a feed with no code: it shows what an address or a file gives, and the user picks values.
class FeedBuilder : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of the session")
    /// The tree. Roles `nodeKey`, `depth`, `label`, `valueText`, `branch`, `unfolded`,
    /// `pickable`, and `role`, which is a position in `roleNames`.
    Q_PROPERTY(KeyedListModel *values READ values CONSTANT FINAL)
    /// Roles `nodeKey`, `name`, `place`, `hasMaximum`, `maximum`.
    Q_PROPERTY(KeyedListModel *picks READ picks CONSTANT FINAL)
    Q_PROPERTY(QList<QString> roleNames READ roleNames NOTIFY changed FINAL)
    Q_PROPERTY(bool hasData READ hasData NOTIFY changed FINAL)
    /// How the reading goes.
    Q_PROPERTY(QString status READ status NOTIFY changed FINAL)
    /// Why the user's last step did nothing.
    Q_PROPERTY(QString refusal READ refusal NOTIFY changed FINAL)

public:
    explicit FeedBuilder(Feeds &feeds, QObject *parent = nullptr);

    KeyedListModel *values() { return &m_values; }
    KeyedListModel *picks() { return &m_pickRows; }
    static QStringList roleNames();
    bool hasData() const { return m_tree.nodes().size() > 1; }
    QString status() const;
    QString refusal() const { return m_refusal; }

    Q_INVOKABLE static QString pathOf(const QUrl &file) { return file.toLocalFile(); }
    /// Reads there instead, and keeps what is picked. An empty address ends it all.
    Q_INVOKABLE void look(const QString &address);
    /// Begins with what a saved feed shows. Returns its `address` and its `name`.
    Q_INVOKABLE QVariantMap edit(const QString &id);
    Q_INVOKABLE void search(const QString &words);
    Q_INVOKABLE void toggleFold(const QString &key);
    Q_INVOKABLE void setRole(const QString &key, int role);
    Q_INVOKABLE void rename(const QString &key, const QString &name);
    /// A number, or the path of another value.
    Q_INVOKABLE void setMaximum(const QString &key, const QString &typed);
    /// Writes the feed and turns it on. Returns its id, or nothing with a `refusal`.
    Q_INVOKABLE QString save(const QString &name);

Q_SIGNALS:
    void changed();

private:
    struct Picked
    {
        QString id; ///< Its node's key.
        hud::Pick pick;
    };

    void pickAgain(const QList<hud::Pick> &picks);
    QList<hud::Pick> pickedValues() const;
    QString refusalToSave(const QString &title) const;
    void take(const QByteArray &bytes);
    void add(const QJsonValue &data);
    void show();
    void addRows(QList<KeyedListModel::Row> &rows, const JsonTree::Node &parent) const;
    KeyedListModel::Row rowOf(const JsonTree::Node &node, bool isFound) const;
    bool isUnfolded(const JsonTree::Node &node) const;
    bool isNameTaken(const QString &name, const QString &ownKey) const;
    QString freeNameFor(const JsonTree::Node &node, hud::Pick::Role role) const;
    void guessMaximum(hud::Pick &pick, const JsonTree::Node &node) const;

    Feeds &m_feeds;
    hud::Feed m_edited; ///< Without an id for a new one.
    hud::Origin m_origin;
    std::unique_ptr<hud::OriginReader> m_reader;
    JsonTree m_tree;
    QList<Picked> m_picked;
    QSet<QString> m_toggled;
    QString m_kindKey;
    QString m_words;
    QString m_fault; ///< In the latest data.
    QString m_refusal;
    QByteArrayList m_unread;
    QTimer m_refresh{this};
    KeyedListModel m_values{
        {"nodeKey", "depth", "label", "valueText", "branch", "unfolded", "role", "pickable"}, this};
    KeyedListModel m_pickRows{{"nodeKey", "name", "place", "hasMaximum", "maximum"}, this};
};
