#include "checks.h"
#include "targets.h"

#include "feeds/capture.h"
#include "feeds/feedscript.h"
#include "feeds/feedwriter.h"
#include "feeds/jsonstream.h"
#include "games/gamelog.h"
#include "games/haven.h"
#include "recording/conversions.h"
#include "recording/translatedlog.h"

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
    if (std::unique_ptr<LogAdapter> adapter = adapterForLog(*log)) {
        const TranslatedLog translated(log, std::move(adapter));
        QByteArray messages;
        for (QByteArray more; !(more = translated.read(messages.size(), BlockBytes)).isEmpty();)
            messages += more;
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

void feed(const QByteArray &input)
{
    JsonStream whole;
    JsonStream cut;
    QByteArrayList values;
    for (qsizetype at = 0; at < input.size(); at += 3)
        values += cut.add(input.mid(at, 3));
    require(whole.add(input) == values, "a stream gives the same however it is cut");

    if (const std::optional<Picks> picks = picksIn(input))
        require(picksIn(writeFeed({*picks})) == picks, "what was picked is the same once saved");

    const QByteArray first = input.left(input.indexOf('\n'));
    const QString word = QString::fromUtf8(first);
    failureOf([&] {
        const Origin moved =
            Origin{.url = QUrl(u"https://127.0.0.1"_s), .checksCertificate = false}.movedTo(word);
        require(moved.checksCertificate || moved.isOnThisMachine(), "the exception stays here");
    });

    QByteArray messages;
    failureOf([&] {
        const QString shipped = u":/feeds/%1.lua"_s.arg(word);
        const Feed played =
            !word.contains(QChar()) && QFile::exists(shipped)
                ? Feed::load(shipped)
                : watched(std::make_shared<FeedScript>(ScriptFile{u"own.lua"_s, first}),
                          [](FeedScript &script) { return script.load(); });
        for (const Origin &origin : played.origins)
            require(origin.isOnThisMachine(), "a feed names only this machine");
        translateCapture(played, journalOf(input.mid(first.size() + 1)),
                         [&](const QByteArray &more) { messages += more; });
    });
    checkTranslation(messages, true);
}

} // namespace fuzz
