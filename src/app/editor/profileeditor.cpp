#include "profileeditor.h"

#include "games/demo.h"
#include "profiles/document.h"
#include "profiles/layoutjson.h"
#include "profiles/names.h"
#include "profiles/presets.h"
#include "profiles/profilejson.h"
#include "protocol/sections.h"

#include <QScopedValueRollback>

using namespace Qt::StringLiterals;

ProfileEditor::ProfileEditor(Profiles &profiles, QObject *parent)
    : QObject(parent)
    , m_profiles(profiles)
{
    connect(&profiles, &Profiles::changed, this, &ProfileEditor::follow);
    follow();
}

QJsonValue ProfileEditor::value(const QString &path) const
{
    return hud::valueAt(m_shown, path);
}

bool ProfileEditor::set(const QString &path, const QJsonValue &value)
{
    // The first edit of a preset's widgets makes them the user's own.
    const QJsonObject before = path.section(u'/', 0, 0) == "widgets"_L1 ? m_shown : m_document;
    QJsonObject next;
    try {
        next = hud::completeProfile(hud::withValueAt(before, path, value).toObject());
    } catch (const hud::DecodeError &error) {
        Q_EMIT refused(tr("That cannot be set: %1").arg(error.complaint.message));
        return false;
    }
    if (next == before || next == m_document)
        return true;
    if (!m_beforeGesture) {
        m_undo.append(m_document);
        m_redo.clear();
    }
    apply(next);
    return true;
}

void ProfileEditor::amend(const QString &path, const QJsonValue &value)
{
    apply(hud::withValueAt(m_document, path, value).toObject());
}

void ProfileEditor::setSuitablePreset(const QString &name)
{
    if (std::exchange(m_suitablePreset, name) != name)
        show();
}

void ProfileEditor::usePreset(const QString &name)
{
    const QJsonObject wanted =
        hud::writeProfile(hud::withPreset(hud::readProfile(m_document), name));
    QJsonValue next = m_document;
    for (const QString &path :
         {u"widgets"_s, u"overlay/preset"_s, u"overlay/width"_s, u"overlay/height"_s})
        next = hud::withValueAt(next, path, hud::valueAt(wanted, path));
    set({}, next);
}

int ProfileEditor::append(const QString &list, const QJsonObject &item)
{
    const auto index = int(value(list).toArray().size());
    return set(list + u'/' + QString::number(index), item) ? index : -1;
}

int ProfileEditor::find(const QString &list, const QString &key, const QString &text) const
{
    const QJsonArray items = value(list).toArray();
    for (int i = 0; i < items.size(); ++i) {
        if (hud::sameName(items[i][key].toString(), text))
            return i;
    }
    return -1;
}

QString ProfileEditor::freeValue(const QString &list, const QString &key, const QString &stem) const
{
    // An id has no spaces.
    const auto dashed = [](QString text) { return text.replace(u' ', u'-'); };
    return dashed(hud::freeName(
        stem, [&](const QString &text) { return find(list, key, dashed(text)) >= 0; }));
}

void ProfileEditor::beginGesture()
{
    if (!m_beforeGesture)
        m_beforeGesture = m_document;
}

void ProfileEditor::endGesture()
{
    const std::optional<QJsonObject> before = std::exchange(m_beforeGesture, std::nullopt);
    if (!before)
        return;
    if (*before != m_document) {
        m_undo.append(*before);
        m_redo.clear();
    }
    apply(m_document);
}

void ProfileEditor::undo()
{
    travel(m_undo, m_redo);
}

void ProfileEditor::redo()
{
    travel(m_redo, m_undo);
}

void ProfileEditor::remove(const QString &path)
{
    set(path, QJsonValue::Undefined);
}

void ProfileEditor::reset(const QString &path)
{
    set(path, hud::valueAt(hud::writeProfile({}), path));
}

int ProfileEditor::addEffectEntry(const QString &tag)
{
    const int known = find(u"effectUi"_s, u"tag"_s, tag);
    return known >= 0 ? known : append(u"effectUi"_s, {{u"tag"_s, tag}});
}

int ProfileEditor::addBar(const QString &attribute, const QString &max)
{
    const int known = find(u"bars"_s, u"attribute"_s, attribute);
    if (known >= 0)
        return known;
    const bool isIdTaken = find(u"bars"_s, u"id"_s, attribute) >= 0;
    return append(u"bars"_s,
                  {{u"id"_s, isIdTaken ? freeValue(u"bars"_s, u"id"_s, attribute) : attribute},
                   {u"attribute"_s, attribute},
                   {u"max"_s, max}});
}

int ProfileEditor::addAlert()
{
    return append(u"alerts"_s, {{u"id"_s, freeValue(u"alerts"_s, u"id"_s, u"alert"_s)},
                                {u"when"_s, u"below"_s}});
}

int ProfileEditor::addTimer(const QString &name, const QString &source)
{
    const int known = find(u"timers"_s, u"name"_s, name);
    return known >= 0
               ? known
               : append(u"timers"_s,
                        {{u"id"_s, freeValue(u"timers"_s, u"id"_s, name.toLower())},
                         {u"name"_s, name},
                         {u"source"_s, source == hud::DemoFight::Source ? QString() : source},
                         {u"by"_s, u"tap"_s},
                         {u"chime"_s, true}});
}

/// Another profile, or an edit made outside, leaves nothing that it would make sense to undo.
void ProfileEditor::follow()
{
    if (m_isApplying)
        return;
    const QJsonObject document = m_profiles.document();
    if (m_name == m_profiles.active() && m_document == document)
        return;
    m_name = m_profiles.active();
    m_document = document;
    const bool wasInGesture = std::exchange(m_beforeGesture, std::nullopt).has_value();
    m_undo.clear();
    m_redo.clear();
    show();
    if (wasInGesture)
        QMetaObject::invokeMethod(&m_profiles, &Profiles::save, Qt::QueuedConnection);
}

void ProfileEditor::show()
{
    const hud::Profile profile = hud::readProfile(m_document);
    m_hasOwnLayout = hud::isEdited(profile);
    m_shown = m_document;
    if (!m_hasOwnLayout) {
        m_shown["widgets"_L1] =
            hud::writeList(hud::overlayLayout(profile, m_suitablePreset).widgets, hud::writeWidget);
    }
    Q_EMIT changed();
}

void ProfileEditor::travel(QList<QJsonObject> &from, QList<QJsonObject> &to)
{
    if (from.isEmpty() || m_beforeGesture)
        return;
    to.append(m_document);
    apply(from.takeLast());
}

void ProfileEditor::apply(const QJsonObject &document)
{
    constexpr qsizetype MostSteps = 200;
    if (m_undo.size() > MostSteps)
        m_undo.removeFirst();
    m_document = document;
    {
        const QScopedValueRollback applying(m_isApplying, true);
        m_profiles.draft(m_profiles.active(), m_document);
        if (!m_beforeGesture)
            m_profiles.save();
    }
    show();
    follow(); // The edit may have made another profile the active one.
}
