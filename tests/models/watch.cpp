#include "watch.h"

#include <QMetaMethod>

ListWatch::ListWatch(QAbstractItemModel *model)
    : m_tester(model)
{
    const auto range = [](int first, int last) {
        return first == last ? QString::number(first) : u"%1-%2"_s.arg(first).arg(last);
    };
    const auto noteRows = [this, range](const QString &verb) {
        return [this, range, verb](const QModelIndex &, int first, int last) {
            m_changes.append(verb + u' ' + range(first, last));
        };
    };
    connect(model, &QAbstractItemModel::rowsInserted, this, noteRows(u"insert"_s));
    connect(model, &QAbstractItemModel::rowsRemoved, this, noteRows(u"remove"_s));
    connect(
        model, &QAbstractItemModel::rowsMoved, this,
        [this, range](const QModelIndex &, int first, int last, const QModelIndex &, int before) {
            m_changes.append(
                u"move %1>%2"_s.arg(range(first, last)).arg(before > first ? before - 1 : before));
        });
    connect(model, &QAbstractItemModel::dataChanged, this,
            [this, range, model](const QModelIndex &first, const QModelIndex &last,
                                 const QList<int> &roles) {
                QStringList words{u"change"_s, range(first.row(), last.row())};
                for (const int role : roles)
                    words.append(QString::fromLatin1(model->roleNames().value(role)));
                m_changes.append(words.join(u' '));
            });
    connect(model, &QAbstractItemModel::modelReset, this, [] { QFAIL("a list was reset"); });
    connect(model, &QAbstractItemModel::layoutChanged, this,
            [] { QFAIL("a list was laid out anew"); });
}

QString ListWatch::take()
{
    return std::exchange(m_changes, {}).join("; "_L1);
}

SignalWatch::SignalWatch(QObject *object)
{
    const QMetaMethod slot = staticMetaObject.method(staticMetaObject.indexOfSlot("note()"));
    const QMetaObject *meta = object->metaObject();
    for (int i = meta->methodOffset(); i < meta->methodCount(); ++i) {
        if (meta->method(i).methodType() == QMetaMethod::Signal)
            connect(object, meta->method(i), this, slot);
    }
}

QString SignalWatch::take()
{
    m_names.sort();
    return std::exchange(m_names, {}).join(u' ');
}

void SignalWatch::note()
{
    const QByteArray name = sender()->metaObject()->method(senderSignalIndex()).name();
    m_names.append(QString::fromLatin1(name).remove("Changed"_L1));
}

Rig::Rig(const QByteArray &messages)
    : hudModel(hud::Profile())
{
    hudModel.setStream(&stream);
    stream.push(messages);
}

QString column(const QAbstractItemModel *model, const QByteArray &role)
{
    QStringList texts;
    for (int row = 0; row < model->rowCount(); ++row) {
        const QVariant value = model->data(model->index(row, 0), model->roleNames().key(role));
        if (const auto *actor = qobject_cast<ActorModel *>(value.value<QObject *>()))
            texts.append(actor->actorId());
        else if (const auto *meter = qobject_cast<MeterObject *>(value.value<QObject *>()))
            texts.append(meter->meterId());
        else
            texts.append(value.typeId() == QMetaType::Nullptr ? u"null"_s : value.toString());
    }
    return texts.join(u',');
}

void table::begin()
{
    QTest::addColumn<QByteArray>("messages");
    QTest::addColumn<QString>("expected");
}

void table::row(const char *name, const QByteArray &messages, const char *expected)
{
    QTest::newRow(name) << messages << QString::fromUtf8(expected);
}
