#pragma once

#include "analysis/export.h"
#include "analysis/indexer.h"
#include "support/scriptedstream.h"
#include "support/testcase.h"

using JournalPointer = std::shared_ptr<const hud::Journal>;

/// A journal in memory, of JSON in which ' stands for ".
JournalPointer journalOf(const QByteArray &singleQuoted);
JournalPointer journalOfBytes(const QByteArray &bytes);

/// Fully indexed, with keyframes as close together as they go.
std::shared_ptr<hud::Timeline> indexed(const JournalPointer &journal);

QList<hud::Row> rowsOf(const JournalPointer &journal);
/// By linear play.
hud::State stateAt(const JournalPointer &journal, hud::Moment moment = hud::LatestMoment);

QByteArray cutOf(const JournalPointer &journal, const hud::ExportOptions &options);
QByteArray csvOf(const JournalPointer &journal, const hud::ExportOptions &options = {});
QByteArray contentsOf(const QString &path);

/// The history of one attribute of the default source's default actor.
hud::ValueKey attributeKey(const QString &name);

template<>
inline char *QTest::toString(const hud::Moment &moment)
{
    return QTest::toString(QByteArray(QByteArray::number(moment.count()) + " us").constData());
}
