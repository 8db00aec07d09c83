#pragma once

#include "feeds/feedwriter.h"

/// Every value that a game's JSON has held so far, with the latest of each. A game may send several
/// kinds of message, so a value stays when a later one lacks it.
class JsonTree
{
public:
    static constexpr qsizetype MostNodes = 20'000;

    struct Node
    {
        QString key; ///< Tells it from all others.
        hud::JsonPath path;
        QJsonValue value; ///< Empty for an object or a list.
        QList<qsizetype> children;
        qsizetype parent = 0;

        bool isBranch() const { return value.isObject() || value.isArray(); }
        /// As in `players.1.hp`.
        QString pathText() const;
    };

    JsonTree();

    void add(const QJsonValue &data) { merge(0, data); }
    /// Makes a place for a value that may not have come yet. Returns its key, or nothing.
    QString reserve(const hud::JsonPath &path);

    /// The first is the root.
    const QList<Node> &nodes() const { return m_nodes; }
    /// Null if there is none.
    const Node *find(const QString &key) const;
    bool isFull() const { return m_nodes.size() >= MostNodes; }

private:
    void merge(qsizetype node, const QJsonValue &value);
    /// Made if need be; -1 beyond the limits.
    qsizetype childOf(qsizetype parent, const QJsonValue &step);
    void mergeChild(qsizetype parent, const QJsonValue &step, const QJsonValue &value);

    QList<Node> m_nodes;
    QHash<QString, qsizetype> m_indexOfKey;
};
