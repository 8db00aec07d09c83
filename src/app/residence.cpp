#include "residence.h"

#include "desktop/resident.h"
#include "models/notifier.h"

#include <array>

using namespace Qt::StringLiterals;

namespace {

struct Hotkey
{
    QLatin1StringView actionId;
    const char *label;
    QLatin1StringView usualKeys;
};

// Not Ctrl+Alt, which is AltGr on many keyboards.
constexpr std::array Hotkeys{
    Hotkey{"toggle-lock"_L1, QT_TRANSLATE_NOOP("Residence", "Unlock or lock the overlay"),
           "Ctrl+Shift+F9"_L1},
    Hotkey{"toggle"_L1, QT_TRANSLATE_NOOP("Residence", "Hide or show the overlay"),
           "Ctrl+Shift+F10"_L1},
    Hotkey{"mark"_L1, QT_TRANSLATE_NOOP("Residence", "Mark this moment"), "Ctrl+Shift+F11"_L1}};

/// A letter or a digit alone could then be typed nowhere else.
std::optional<QKeyCombination> combinationOf(const QString &text)
{
    const QKeySequence keys(text, QKeySequence::PortableText);
    if (keys.count() != 1 || keys[0].key() == Qt::Key_unknown)
        return {};
    const bool isTyped = !(keys[0].keyboardModifiers() & ~Qt::ShiftModifier);
    const bool isPlain = keys[0].key() < 128 && QChar::isLetterOrNumber(char32_t(keys[0].key()));
    return desktop::isFunctionKey(keys[0].key()) || (isPlain && !isTyped) ? std::optional(keys[0])
                                                                          : std::nullopt;
}

} // namespace

Residence::Residence(Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
{
    showHotkeys();
}

bool Residence::isPossible()
{
    return desktop::canBeResident();
}

bool Residence::startsWithSession()
{
    return desktop::startsWithSession();
}

void Residence::setStartsWithSession(bool starts)
{
    const Notifier notifier(this);
    Q_EMIT problem(u"autostart"_s, desktop::setStartsWithSession(starts)
                                       ? QString()
                                       : tr("Windows did not store that setting."));
}

void Residence::setStaysInTray(bool stays)
{
    const Notifier notifier(this);
    m_preferences.setStaysInTray(stays);
}

void Residence::grabKeys()
{
    m_grabbed.clear();
    for (const Hotkey &hotkey : Hotkeys) {
        const QString id = hotkey.actionId;
        const QString keys = m_preferences.hotkey(id, hotkey.usualKeys);
        const std::optional<QKeyCombination> key = combinationOf(keys);
        if (isPossible() && !keys.isEmpty())
            m_grabbed.insert(id, key ? desktop::grabKey(*key, [this, id] { Q_EMIT pressed(id); })
                                     : nullptr);
    }
    showHotkeys();
}

void Residence::setHotkey(const QString &actionId, const QString &keys)
{
    m_preferences.setHotkey(actionId, keys.trimmed());
    grabKeys();
}

void Residence::showHotkeys()
{
    QList<KeyedListModel::Row> rows;
    for (const Hotkey &hotkey : Hotkeys) {
        const QString id = hotkey.actionId;
        const QString keys = m_preferences.hotkey(id, hotkey.usualKeys);
        QString trouble;
        if (m_grabbed.contains(id) && !m_grabbed.value(id)) {
            trouble =
                (combinationOf(keys) ? tr("%1 is taken, here or by another program.")
                                     : tr("%1 cannot be used. Spell out a function key, or Ctrl or "
                                          "Alt with a letter or a digit, such as Ctrl+Shift+F7."))
                    .arg(keys);
        }
        rows.append({id, {id, tr(hotkey.label), keys, trouble}});
    }
    m_hotkeys.setRows(rows);
}
