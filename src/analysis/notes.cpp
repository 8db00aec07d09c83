#include "notes.h"

#include "hud/userfiles.h"
#include "profiles/document.h"
#include "protocol/sections.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>

namespace hud {
namespace {

constexpr QLatin1StringView NotesSuffix(".notes.json");
struct NoteWords
{
    Q_DECLARE_TR_FUNCTIONS(Files)
};

constexpr int NotesFormat = 1;
constexpr qint64 MostNotesBytes = qint64(32) << 20;
constexpr qint64 FingerprintBytes = qint64(64) << 10;

/// Of its beginning alone, which stays the same when it grows.
QJsonObject fingerprintOf(const QString &path, qint64 bytes)
{
    QFile file(path);
    const QByteArray beginning = file.open(QIODevice::ReadOnly)
                                     ? file.read(std::clamp<qint64>(bytes, 0, FingerprintBytes))
                                     : QByteArray();
    const QByteArray hash = QCryptographicHash::hash(beginning, QCryptographicHash::Sha256);
    return {{u"bytes"_s, beginning.size()}, {u"sha256"_s, QString::fromLatin1(hash.toHex())}};
}

} // namespace

QString notesPathOf(const QString &file)
{
    return QDir::cleanPath(file) + NotesSuffix;
}

QString fileOfNotes(const QString &path)
{
    return path.endsWith(NotesSuffix) ? path.chopped(NotesSuffix.size()) : path;
}

QList<Note> loadNotes(const QString &file)
{
    QFile stored(notesPathOf(file));
    const auto failure = [&](const QString &why) {
        return FileError(QDir::toNativeSeparators(stored.fileName()) + ": "_L1 + why);
    };
    if (!stored.exists())
        return {};
    if (stored.size() > MostNotesBytes)
        throw failure(NoteWords::tr("it is larger than %1 MiB").arg(MostNotesBytes >> 20));
    if (!stored.open(QIODevice::ReadOnly))
        throw failure(stored.errorString());
    try {
        const QJsonObject document = parseDocument(stored.readAll());
        QList<Note> notes = readNotes(document);
        const QJsonValue print = document["file"_L1];
        if (!print.isUndefined() && print != fingerprintOf(file, print["bytes"_L1].toInteger()))
            throw failure(NoteWords::tr(
                "these are the notes of an earlier file of that name; move or delete them"));
        return notes;
    } catch (const DecodeError &error) {
        throw failure(error.complaint.text());
    }
}

void storeNotes(const QString &file, const QList<Note> &notes)
{
    if (notes.size() > Note::Most)
        throw FileError(NoteWords::tr("a file can have %1 notes").arg(Note::Most));
    const auto write = [](const Note &note) {
        return QJsonObject{
            {u"at"_s, toSeconds(note.at)}, {u"line"_s, note.line}, {u"text"_s, note.text}};
    };
    replaceFile(notesPathOf(file), documentText({{u"type"_s, u"notes"_s},
                                                 {u"format"_s, NotesFormat},
                                                 {u"file"_s, fingerprintOf(file, FingerprintBytes)},
                                                 {u"notes"_s, writeList(notes, write)}}));
}

QList<Note> readNotes(const QJsonObject &document)
{
    const Field root(document);
    checkHeader(root, "notes"_L1, NotesFormat);
    root.checkSizes();
    QList<Note> notes = readItems(root["notes"_L1], Note::Most, [](const Field &item) {
        return Note{toMoment(std::max(0.0, *item["at"_L1].required().seconds())),
                    item["line"_L1].whole(0, qint64(1) << 53).value_or(0),
                    item["text"_L1].text().value_or(QString())};
    });
    std::stable_sort(notes.begin(), notes.end(),
                     [](const Note &a, const Note &b) { return a.comesBefore(b.at, b.line); });
    return notes;
}

} // namespace hud
