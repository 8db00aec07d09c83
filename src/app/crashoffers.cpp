#include "crashoffers.h"

#include "recording/scratchfolder.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace {

struct CrashWords
{
    Q_DECLARE_TR_FUNCTIONS(Crashes)
};

void offer(const hud::LeftHistory &history, Recordings &recordings, Notices &notices)
{
    const QString &folder = history.folder;
    // Looking at it decides nothing, and nor does a save until it has succeeded.
    const auto open = [history, &recordings, &notices] {
        recordings.open(history.folder);
        offer(history, recordings, notices);
    };
    const auto discard = [folder, &notices] {
        notices.dismiss(folder);
        QDir(folder).removeRecursively();
    };
    const auto save = [history, discard, &recordings, &notices] {
        offer(history, recordings, notices);
        recordings.saveCopy(history.folder, recordings.suggestPath(u"_crash.hud.jsonl"_s), discard);
    };
    notices.ask(folder,
                CrashWords::tr("Hudscope did not quit properly (%1). Its last minutes were kept.")
                    .arg(QLocale().toString(history.endedAt, QLocale::ShortFormat)),
                {{CrashWords::tr("Open"), open},
                 {CrashWords::tr("Save"), save},
                 {CrashWords::tr("Delete"), discard}});
}

} // namespace

void offerLeftHistories(Recordings &recordings, Notices &notices)
{
    for (const hud::LeftHistory &history : hud::leftHistories())
        offer(history, recordings, notices);
}
