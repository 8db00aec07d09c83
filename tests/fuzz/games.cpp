#include "checks.h"
#include "targets.h"

#include "games/gamelog.h"
#include "games/haven.h"
#include "recording/conversions.h"

#include <QJsonDocument>

namespace fuzz {
namespace {

/// An adapter may pass on a value that is then refused, but what it writes must be JSON.
void checkTranslation(const QByteArray &messages, bool mayBeRefused)
{
    Reader reader(journalOf(messages));
    while (const std::optional<Row> row = reader.step()) {
        if (const Refusal *refusal = row->entry.refusal()) {
            require(refusal->cause == Refusal::Recorded
                        || (mayBeRefused && refusal->cause == Refusal::Invalid),
                    "an adapter's messages can be read",
                    refusal->why.text().toUtf8() + '\n' + row->entry.json);
        }
    }
    checkDrawing(reader.state(), {}, reader.bookmark().at);
}

} // namespace

void gsi(const QByteArray &input)
{
    QByteArray messages;
    translatePosts(journalOf(input), [&](const QByteArray &more) { messages += more; });
    checkTranslation(messages, true);
}

void combatLog(const QByteArray &input)
{
    const JournalPointer log = journalOf(input);
    if (const std::unique_ptr<LogAdapter> adapter = adapterForLog(*log)) {
        QByteArray messages;
        translateLog(*log, *adapter, [&](const QByteArray &more) { messages += more; });
        checkTranslation(messages, false);
    }
}

void haven(const QByteArray &input)
{
    HavenAdapter adapter;
    QByteArray messages;
    for (const QByteArray &row : input.split('\n')) {
        if (const QJsonDocument characters = QJsonDocument::fromJson(row); !characters.isNull())
            messages +=
                QJsonDocument(adapter.translate(characters.array())).toJson(QJsonDocument::Compact)
                + '\n';
    }
    checkTranslation(messages, true);
}

} // namespace fuzz
