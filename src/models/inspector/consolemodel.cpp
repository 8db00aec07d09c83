#include "consolemodel.h"

#include "analysis/console.h"

using namespace Qt::StringLiterals;

namespace {

constexpr qsizetype MostLines = 500;

} // namespace

ConsoleModel::ConsoleModel(HudModel &hudModel, QObject *parent)
    : KeyedListModel({"line", "tone"}, parent)
    , m_hudModel(hudModel)
{
    print(tr("Commands act on a local layer, and are never sent to the game. Try: apply Burning 45 "
             "2"),
          u"output"_s);
}

void ConsoleModel::run(const QString &line)
{
    if (line.trimmed().isEmpty())
        return;
    m_history.removeAll(line);
    m_history = m_history.mid(m_history.size() - MostLines) << line;
    m_recalled = m_history.size();

    print("> "_L1 + line, u"input"_s);
    const hud::ConsoleResult result =
        hud::runCommand(line, {m_hudModel.state(), m_hudModel.view(), m_hudModel.profile()});
    if (!result.lua.isEmpty()) {
        Q_EMIT luaEntered(result.lua);
        return;
    }
    print(result.output, result.isError ? u"error"_s : u"output"_s);
    if (result.action)
        Q_EMIT acted(*result.action);
}

QString ConsoleModel::complete(const QString &line)
{
    const QStringList candidates =
        hud::completeCommand(line, {m_hudModel.state(), m_hudModel.view(), m_hudModel.profile()});
    if (candidates.size() < 2)
        return candidates.isEmpty() ? line : candidates.first() + u' ';

    constexpr qsizetype MostListed = 40;
    QString common = candidates.first();
    QStringList words;
    for (const QString &candidate : candidates) {
        while (!candidate.startsWith(common, Qt::CaseInsensitive))
            common.chop(1);
        if (words.size() < MostListed)
            words << candidate.sliced(line.lastIndexOf(u' ') + 1);
    }
    print(words.join("   "_L1), u"output"_s);
    return common.size() >= line.size() ? common : line;
}

QString ConsoleModel::recall(int direction, const QString &draft)
{
    if (m_recalled == m_history.size())
        m_draft = draft;
    m_recalled = std::clamp<qsizetype>(m_recalled + direction, 0, m_history.size());
    return m_history.value(m_recalled, m_draft);
}

void ConsoleModel::print(const QString &text, const QString &tone)
{
    m_transcript.append({QString::number(++m_printed), {text, tone}});
    if (m_transcript.size() > MostLines)
        m_transcript.removeFirst();
    setRows(m_transcript);
}
