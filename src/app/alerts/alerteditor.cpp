#include "alerteditor.h"

#include "app/looktransfer.h"
#include "hud/display.h"
#include "hud/text.h"
#include "profiles/alertjson.h"
#include "profiles/gamehints.h"
#include "profiles/layoutjson.h"
#include "profiles/sounds.h"

using namespace Qt::StringLiterals;

using hud::AlertRule;

AlertEditor::AlertEditor(ProfileEditor &editor, Notices &notices, QObject *parent)
    : QObject(parent)
    , m_editor(editor)
    , m_notices(notices)
{
    connect(&editor, &ProfileEditor::changed, this, &AlertEditor::show);
}

QStringList AlertEditor::games()
{
    QStringList names;
    for (const hud::GameHints &game : hud::allGameHints())
        names.append(game.name);
    return names;
}

void AlertEditor::setGame(int game)
{
    m_game = std::clamp(game, 0, int(hud::allGameHints().size()) - 1);
    show();
}

QString AlertEditor::titleOf(const AlertRule &rule)
{
    const QString named = rule.match.isEmpty() ? u"…"_s : rule.match;
    const QString number = display::number(rule.threshold);
    const QString value = rule.what == AlertRule::Health ? tr("Health")
                          : rule.what == AlertRule::Pet  ? tr("Pet")
                                                         : named;
    const QString limit =
        rule.what != AlertRule::Attribute || rule.isPercent ? tr("%1 %").arg(number) : number;
    switch (rule.when) {
    case AlertRule::Below:
        return tr("%1 under %2").arg(value, limit);
    case AlertRule::Above:
        return tr("%1 over %2").arg(value, limit);
    case AlertRule::Gained:
        return tr("%1 gained").arg(named);
    case AlertRule::Lost:
        return tr("%1 lost").arg(named);
    case AlertRule::Ending:
        return tr("%1 is about to end").arg(named);
    case AlertRule::Stale:
        return tr("A source goes stale");
    case AlertRule::Ready:
        return rule.match.isEmpty() ? tr("The ultimate is ready") : tr("%1 is ready").arg(named);
    case AlertRule::TimerDue:
        return rule.match.isEmpty() ? tr("Any timer in %1 s").arg(number)
                                    : tr("Timer %1 in %2 s").arg(named, number);
    case AlertRule::ClockReaches:
        return tr("The clock reaches %1").arg(hud::formatClock(rule.threshold, false));
    case AlertRule::Happens:
        return rule.match.isEmpty() ? tr("Any event") : tr("Event: %1").arg(named);
    case AlertRule::Dies:
        return tr("A character dies");
    case AlertRule::PhaseBegins:
        return tr("Phase: %1").arg(named);
    case AlertRule::TextChanges:
        return tr("%1 changes").arg(named);
    case AlertRule::ConditionsHold:
        break;
    }
    return rule.text.isEmpty() ? tr("Conditions hold") : rule.text;
}

void AlertEditor::begin(const QStringList &sources)
{
    const QList<hud::GameHints> &all = hud::allGameHints();
    const auto present = std::find_if(all.begin(), all.end(),
                                      [&](const auto &it) { return sources.contains(it.source); });
    m_isBegun = true;
    m_sounds = hud::ownSoundNames();
    setGame(present == all.end() ? m_game : int(present - all.begin()));
}

void AlertEditor::toggleOffer(int row)
{
    QJsonObject offer = hud::allGameHints().at(m_game).alerts.at(row).toObject();
    offer.remove("title"_L1);
    const int known = m_editor.find(u"alerts"_s, u"id"_s, offer.value("id"_L1).toString());
    const QString flag = u"alerts/%1/enabled"_s.arg(known);
    if (known < 0)
        m_editor.append(u"alerts"_s, offer);
    else
        m_editor.set(flag, !m_editor.value(flag).toBool());
}

void AlertEditor::addCondition(int alert)
{
    m_editor.append(
        u"alerts/%1/conditions"_s.arg(alert),
        {{u"is"_s, u"below"_s}, {u"match"_s, u"healthPercent"_s}, {u"threshold"_s, 50}});
}

QList<QString> AlertEditor::widgetsOn(const QString &screen) const
{
    const auto which = hud::screenNamed(screen);
    QStringList ids;
    for (const QJsonValue widget : m_editor.value(hud::widgetsPath(which)).toArray())
        ids.append(widget["id"_L1].toString());
    return ids;
}

QString AlertEditor::addSound(const QUrl &file)
{
    QString name;
    m_notices.showProblem(u"sound"_s,
                          hud::failureOf([&] { name = importSound(file.toLocalFile()); }));
    m_sounds = hud::ownSoundNames();
    Q_EMIT changed();
    return name;
}

void AlertEditor::show()
{
    if (!m_isBegun)
        return;
    m_titles.clear();
    QSet<QString> enabled;
    for (const QJsonValue item : m_editor.value(u"alerts"_s).toArray()) {
        const AlertRule rule = hud::readAlert(hud::Field(item));
        m_titles.append(hud::oneLine(titleOf(rule)));
        if (rule.isEnabled)
            enabled.insert(item["id"_L1].toString());
    }
    QList<KeyedListModel::Row> rows;
    for (const QJsonValue offer : hud::allGameHints().at(m_game).alerts) {
        const QString id = offer["id"_L1].toString();
        rows.append({id, {offer["title"_L1].toString(), enabled.contains(id)}});
    }
    m_offers.setRows(rows);
    Q_EMIT changed();
}
