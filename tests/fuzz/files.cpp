#include "checks.h"
#include "targets.h"

#include "analysis/checkreport.h"
#include "analysis/csv.h"
#include "analysis/diff.h"
#include "analysis/indexer.h"
#include "analysis/search.h"
#include "hud/namefinder.h"
#include "hud/text.h"
#include "net/webhook.h"
#include "profiles/document.h"
#include "profiles/lookfile.h"
#include "profiles/profilejson.h"
#include "profiles/theme.h"
#include "recording/gameclock.h"
#include "recording/inputfile.h"
#include "setup/steam.h"
#include "widgets/summaryjson.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QXmlStreamReader>

namespace fuzz {
namespace {

/// Where the blocks of a file happen to end must not matter.
void checkSplitting(const QByteArray &text)
{
    constexpr qint64 SmallBlock = 61;
    JsonSplitter whole(journalOf(text), {});
    JsonSplitter inBlocks(journalOf(text, SmallBlock), {});
    while (const std::optional<Piece> piece = whole.next()) {
        const std::optional<Piece> same = inBlocks.next();
        require(same && same->line == piece->line && same->damage == piece->damage
                    && (same->bytes == piece->bytes || !piece->damage.isEmpty()),
                "a file is split the same in small blocks", piece->bytes);
    }
    require(!inBlocks.next(), "a file ends the same in small blocks");
}

void checkReport(const QList<Finding> &findings)
{
    CheckReport report(u"file"_s, {}, Severity::Error);
    report.add(findings);
    require(!report.text().contains('\x1B'), "a report cannot steer a terminal", report.text());
    require(QJsonDocument::fromJson(report.json()).isObject(), "a report is JSON", report.json());
    QXmlStreamReader xml(report.junit());
    while (!xml.atEnd())
        xml.readNext();
    require(!xml.hasError(), "a report is XML", report.junit());
}

void checkIndex(const JournalPointer &journal, const Reader &atEnd)
{
    constexpr qint64 KeyframeSpacing = 256;
    const auto timeline = std::make_shared<Timeline>(journal);
    Indexer indexer(timeline, {});
    indexer.setKeyframeSpacing({KeyframeSpacing, 2});
    indexer.indexAll();
    const Extent extent = timeline->extent();
    require(extent.isComplete && extent.endRow == atEnd.bookmark().row, "every row is indexed");

    Reader sought = timeline->readerBefore(extent.endRow);
    while (sought.step()) {
    }
    require(sought.bookmark().row == extent.endRow, "a seek leads to the same last row");
    checkRestored(atEnd.state(), sought.state(), extent.end);
    checkReport(timeline->landmarks().findings);
}

void checkExports(const JournalPointer &journal, Moment from)
{
    QByteArray cut;
    writeCsv(journal, {.from = from}, [](const QByteArray &) {});
    writeCut(journal, {.from = from, .anonymizes = true},
             [&](const QByteArray &bytes) { cut += bytes; });
    Reader reader(journalOf(cut));
    while (const std::optional<Row> row = reader.step(Reader::WithoutDeltas)) {
        const Refusal *refusal = row->entry.refusal();
        require(!refusal || refusal->cause != Refusal::Damaged, "a cut is JSON", row->entry.json);
    }
}

/// Nothing if it is refused, which must be for a reason.
template<typename Read>
auto unlessRefused(Read read) -> std::optional<decltype(read())>
{
    try {
        return read();
    } catch (const DecodeError &error) {
        require(!error.complaint.message.isEmpty(), "a refusal has a reason");
        return {};
    }
}

const State &fullState()
{
    static const State state = [] {
        Reader reader(journalOf(fullGame()));
        while (reader.step()) {
        }
        return reader.state();
    }();
    return state;
}

} // namespace

void recording(const QByteArray &input)
{
    checkSplitting(input);
    JournalPointer journal;
    try {
        journal = openInput(writeScratchFile(u"recording"_s, input)).journal;
    } catch (const FileError &) {
        return;
    }
    Reader reader(journal);
    for (Moment before{}; const std::optional<Row> row = reader.step(Reader::WithoutDeltas);)
        require(std::exchange(before, row->entry.at) <= row->entry.at, "time never goes back");
    checkIndex(journal, reader);
    checkExports(journal, reader.bookmark().at / 2);
    checkDrawing(reader.state(), {}, reader.bookmark().at);
}

void profile(const QByteArray &input)
{
    const std::optional<QJsonObject> document = unlessRefused([&] { return parseDocument(input); });
    if (!document)
        return;
    if (const auto theme = unlessRefused([&] { return readTheme(*document); })) {
        const QByteArray saved = documentText(writeTheme(*theme));
        require(readTheme(parseDocument(saved)) == *theme, "a saved theme is the same", saved);
    }
    if (const auto read = unlessRefused([&] { return readProfile(*document); })) {
        const QByteArray saved = documentText(completeProfile(*document));
        require(unlessRefused([&] { return readProfile(parseDocument(saved)); }) == read,
                "a saved profile is the same", saved);
        checkDrawing(fullState(), *read, 1s);
    }
}

void look(const QByteArray &input)
{
    LookFile read;
    if (!failureOf([&] { read = unpackLook(input); }).isEmpty())
        return;
    for (const LookFile::Attachment &file : {read.picture, read.font})
        require(!file.fileName.contains(u'/'), "a file's name has no folder",
                file.fileName.toUtf8());
    require(unpackLook(packLook(read)) == read, "an exported look is the same");
}

void summary(const QByteArray &input)
{
    const auto read = unlessRefused([&] { return readSummary(parseDocument(input)); });
    if (!read)
        return;
    const QByteArray saved = documentText(writeSummary(*read));
    require(unlessRefused([&] { return readSummary(parseDocument(saved)); }) == read,
            "a saved summary is the same", saved);
    checkSummaryDrawing(*read);
}

void notes(const QByteArray &input)
{
    const auto read = unlessRefused([&] { return readNotes(parseDocument(input)); });
    if (!read)
        return;
    const QString file = scratchPath(u"noted"_s);
    storeNotes(file, *read);
    require(loadNotes(file).size() == read->size(), "saved notes are all there");
    const auto journal = journalOf(R"({"at":1,"t":0}{"at":1,"t":5}{"at":2,"t":9,"name":"A"})");
    const auto timeline = std::make_shared<Timeline>(onGameClock(journal));
    Indexer(timeline, {}).indexAll();
    for (const Note &note : *read)
        require(timeline->markOf(note).has_value(), "each note has a place");
    QByteArray cut;
    writeCut(journal, {.notes = *read}, [&](const QByteArray &bytes) { cut += bytes; });
    require(cut.count('\n') == 4 + read->size(), "a cut has a line for each note", cut);
}

void query(const QByteArray &input)
{
    const qsizetype end = input.indexOf('\n');
    const QString expression = QString::fromUtf8(input.left(end));
    const auto journal = journalOf(input.mid(end + 1));
    const auto timeline = std::make_shared<Timeline>(onGameClock(journal));
    Indexer(timeline, {}).indexAll();
    failureOf([&] {
        IndexSearch search(timeline, expression);
        while (search.searchSome()) {
        }
        for (const Hit &hit : search.hits())
            require(hit.at <= hit.until, "a hit does not end before it begins");
        search.doubts();
    });
    failureOf([&] {
        require(compareRuns(journal, journal, {}).differences.isEmpty(),
                "a run is the same as itself");
    });
}

void webhooks(const QByteArray &input)
{
    const auto read = unlessRefused([&] { return readWebhooks(parseDocument(input)); });
    if (!read)
        return;
    const QByteArray saved = documentText(writeWebhooks(*read));
    require(readWebhooks(parseDocument(saved)) == *read, "saved webhooks are the same", saved);
    const auto shapeOf = [](const WebhookCall &call) {
        const QByteArray address = call.url.toEncoded();
        return QVariantList{call.url.authority(), address.count('/'),
                            address.count('&'),   address.count('?'),
                            address.count('#'),   jsonObject(call.body.value_or("{}")).keys()};
    };
    for (const Webhook &webhook : *read) {
        const WebhookCall plain = callOf(webhook, [](const QString &) { return u"x"_s; });
        const WebhookCall wild =
            callOf(webhook, [&](const QString &) { return QString::fromUtf8(input); });
        require(shapeOf(plain) == shapeOf(wild), "a game's text stays in its place", saved);
    }
}

void steam(const QByteArray &input)
{
    const QByteArray text = QByteArray(input).replace('@', scratchPath({}).toUtf8());
    writeScratchFile(u"Steam/steamapps/libraryfolders.vdf"_s, text);
    writeScratchFile(u"Games/steamapps/appmanifest_570.acf"_s, text);
    writeScratchFile(u"Games/steamapps/common/dota 2 beta/game"_s, {});

    const QString root = QFileInfo(scratchPath(u"Steam"_s)).canonicalFilePath();
    const QStringList libraries = setup::steamLibraries({root});
    require(libraries.count(root) == 1, "a damaged list does not hide Steam's own library");
    for (const QString &folder : setup::steamGameFolders(libraries, 570, u"usual"_s))
        require(QFileInfo(folder).isDir(), "a game's folder exists", folder.toUtf8());
}

void jsonText(const QByteArray &input)
{
    const QByteArray text = asUtf8(input);
    const auto parsed = parseJson(text);
    if (const auto *error = std::get_if<JsonError>(&parsed))
        require(!error->cause.isEmpty() && error->offset >= 0, "an error has a cause and a place");
    const QByteArray written = compactJson(jsonObject(text));
    const QByteArray again = compactJson(jsonObject(written));
    // A number that is written as an unsigned 64-bit one is read as an id, and so gains quotes.
    require(QByteArray(again).replace('"', "") == QByteArray(written).replace('"', ""),
            "writing keeps JSON's meaning", written);
    require(compactJson(jsonObject(printableLines(written))) == again,
            "escaping keeps JSON's meaning", written);

    const QString name = QString::fromUtf8(text.left(40));
    require(!oneLine(name).contains(u'\n'), "a name keeps to its line");
    NameFinder finder;
    finder.addPerson(name, u"X"_s);
    require(finder.standInFor(name).isEmpty() || finder.replacedIn(name) == u"X",
            "a known name is found");
    require(finder.replacedIn(QString::fromUtf8(text)).size() <= text.size(),
            "a stand-in replaces a name");
}

} // namespace fuzz
