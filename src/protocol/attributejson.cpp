#include "attributejson.h"

#include "contract.h"

namespace hud {

namespace {

void readAttribute(const Field &value, const QString &name, bool isPart,
                   QList<AttributeChange> &changes)
{
    if (!value.isSent())
        return;
    if (isPart && name.size() > limits::PartNameCharacters)
        value.refuse(
            overLimit(name.size(), limits::PartNameCharacters, u"characters in a nested name"_s));

    if (value.isNumeric()) {
        changes.append({name, *value.number(), isPart});
    } else if (value.is(JsonNode::Text)) {
        changes.append({name, value.textOrEmpty(), isPart});
    } else if (value.is(JsonNode::Boolean) && value.hasValue()) {
        changes.append({name, 1.0, isPart});
    } else if (value.is(JsonNode::Object) && value.size() > 0) {
        value.forEachMember([&](const QString &key, const Field &member) {
            readAttribute(member, name + u'.' + key, true, changes);
        });
    } else {
        // A list replaces the whole earlier one, and `false` is as good as an empty one.
        changes.append({name});
        qsizetype position = 0;
        value.forEachItem(limits::Attributes, [&](const Field &item) {
            readAttribute(item, name + u'.' + QString::number(++position), true, changes);
        });
    }
    // Well before a few bytes of lists have become many megabytes of names.
    if (isPart && changes.size() > 4 * limits::Attributes)
        value.refuse(u"the nested attributes are over the limit of %1"_s.arg(limits::Attributes));
}

template<typename T>
QJsonObject writeNamed(const QList<T> &items)
{
    QJsonObject json;
    for (const T &item : items)
        json[item.name] = item.value;
    return json;
}

} // namespace

AttributeUpdate readAttributes(const Field &attributes)
{
    AttributeUpdate update{attributes.isCleared()};
    if (attributes.hasValue()) {
        update.changes.reserve(attributes.size());
        attributes.forEachMember([&](const QString &name, const Field &value) {
            readAttribute(value, name, false, update.changes);
        });
    }
    return update;
}

void mergeAttributes(Attributes &attributes, const AttributeUpdate &update)
{
    if (update.clearsAll)
        attributes = {};
    for (const AttributeChange &change : update.changes)
        attributes.apply(change);
}

QJsonObject writeNumbers(const Attributes &attributes)
{
    return writeNamed(attributes.list());
}

QJsonObject writeTexts(const Attributes &attributes)
{
    return writeNamed(attributes.texts());
}

} // namespace hud
