#include "settingsfile.h"

#include "hud/userfiles.h"

#include <QDir>
#include <QSettings>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace {

QVariantMap readIni(const QString &path)
{
    const QSettings file(path, QSettings::IniFormat);
    QVariantMap values;
    for (const QString &key : file.allKeys())
        values.insert(key, file.value(key));
    return values;
}

/// QSettings writes only to a file, so a last section shows whether all of it got there.
QByteArray iniText(const QVariantMap &values)
{
    const QTemporaryDir folder;
    QFile draft(folder.filePath(u"draft.ini"_s));
    if (folder.isValid()) {
        QSettings settings(draft.fileName(), QSettings::IniFormat);
        for (const auto &[key, value] : values.asKeyValueRange())
            settings.setValue(key, value);
        settings.setValue("zzz/end", true);
    }
    const QByteArray text =
        folder.isValid() && draft.open(QIODevice::ReadOnly) ? draft.readAll() : QByteArray();
    if (!text.trimmed().endsWith("end=true"))
        throw hud::FileError(SettingsFile::tr("there is no room in %1")
                                 .arg(QDir::toNativeSeparators(QDir::tempPath())));
    return text.first(text.lastIndexOf("[zzz]"));
}

} // namespace

SettingsFile::SettingsFile(QString path, QObject *parent)
    : QObject(parent)
    , m_path(std::move(path))
    , m_values(readIni(m_path))
{
    m_saving.setSingleShot(true);
    connect(&m_saving, &QTimer::timeout, this, &SettingsFile::save);
}

SettingsFile::~SettingsFile()
{
    disconnect(); // Those who would show a problem are gone.
    save();
}

QVariant SettingsFile::value(const QString &key, const QVariant &fallback) const
{
    return m_values.value(key, fallback);
}

void SettingsFile::setValue(const QString &key, const QVariant &value)
{
    if (std::exchange(m_values[key], value) == value)
        return;
    m_unsaved.insert(key, value);
    m_saving.start();
}

void SettingsFile::save()
{
    if (m_unsaved.isEmpty())
        return;
    const QString problem = hud::failureOf([this] {
        // Read again, since another Hudscope may have saved meanwhile.
        QVariantMap values = readIni(m_path);
        values.insert(m_unsaved);
        hud::storeFile(m_path, iniText(values));
        m_unsaved.clear();
    });
    if (std::exchange(m_problem, problem) != problem)
        Q_EMIT problemChanged(problem);
}
