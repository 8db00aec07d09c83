#include "jsontree.h"

#include "protocol/contract.h"

#include <QJsonArray>
#include <QJsonObject>

QString JsonTree::Node::pathText() const
{
    QStringList steps;
    for (const QJsonValue &step : path)
        steps.append(step.toVariant().toString());
    return steps.join(u'.');
}

JsonTree::JsonTree()
    : m_nodes(1)
{
}

const JsonTree::Node *JsonTree::find(const QString &key) const
{
    return m_indexOfKey.contains(key) ? &m_nodes.at(m_indexOfKey.value(key)) : nullptr;
}

QString JsonTree::reserve(const hud::JsonPath &path)
{
    qsizetype node = 0;
    for (const QJsonValue &step : path) {
        m_nodes[node].value =
            step.isString() ? QJsonValue(QJsonObject()) : QJsonValue(QJsonArray());
        if ((node = childOf(node, step)) < 0)
            return {};
    }
    return m_nodes.at(node).key;
}

void JsonTree::merge(qsizetype node, const QJsonValue &value)
{
    if (value.isObject()) {
        m_nodes[node].value = QJsonObject();
        const QJsonObject object = value.toObject();
        for (auto it = object.begin(); it != object.end(); ++it)
            mergeChild(node, it.key(), it.value());
    } else if (value.isArray()) {
        m_nodes[node].value = QJsonArray();
        for (int position = 0; const QJsonValue item : value.toArray())
            mergeChild(node, ++position, item);
    } else if (m_nodes.at(node).children.isEmpty()) {
        m_nodes[node].value = value;
    }
}

void JsonTree::mergeChild(qsizetype parent, const QJsonValue &step, const QJsonValue &value)
{
    if (const qsizetype child = childOf(parent, step); child >= 0)
        merge(child, value);
}

qsizetype JsonTree::childOf(qsizetype parent, const QJsonValue &step)
{
    const QString name = step.toVariant().toString();
    // With its length, so that no two paths give the same key.
    const QString key = m_nodes.at(parent).key + QString::number(name.size())
                        + (step.isString() ? u'.' : u'#') + name;
    if (!m_indexOfKey.contains(key)) {
        if (isFull() || m_nodes.at(parent).path.size() >= hud::limits::Nesting
            || name.size() > hud::limits::PartNameCharacters)
            return -1;
        m_indexOfKey.insert(key, m_nodes.size());
        m_nodes[parent].children.append(m_nodes.size());
        m_nodes.append({key, m_nodes.at(parent).path + QList{step}, {}, {}, parent});
    }
    return m_indexOfKey.value(key);
}
