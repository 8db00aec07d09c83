#pragma once

#include "models/hud/actormodel.h"
#include "models/hud/hudmodel.h"
#include "support/scriptedstream.h"
#include "support/testcase.h"

#include <QAbstractItemModelTester>

/// Keeps a list under QAbstractItemModelTester, and writes down how it changes.
class ListWatch : public QObject
{
public:
    explicit ListWatch(QAbstractItemModel *model);

    /// The changes since the last call, such as "remove 2-3; move 1>0; insert 1; change 0 name".
    /// A move ends at the row's new place.
    QString take();

private:
    QAbstractItemModelTester m_tester;
    QStringList m_changes;
};

/// Writes down an object's signals.
class SignalWatch : public QObject
{
    Q_OBJECT

public:
    explicit SignalWatch(QObject *object);

    /// The names of those since the last call, sorted and without "Changed".
    QString take();

private Q_SLOTS:
    void note();

private:
    QStringList m_names;
};

/// A HudModel on a scripted game.
struct Rig
{
    explicit Rig(const QByteArray &messages = {});

    ActorModel *actor(const QString &id = u"player"_s) const
    {
        return hudModel.actor({u"game"_s, id}).get();
    }

    ScriptedStream stream;
    HudModel hudModel;
};

/// One role of every row, separated by commas. Actors and meters give their ids.
QString column(const QAbstractItemModel *model, const QByteArray &role);

/// Tables of messages and what they must lead to.
namespace table {

void begin();
void row(const char *name, const QByteArray &messages, const char *expected);

} // namespace table
