#include "language.h"

#include "intakethread.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace {

QString firstKnown(const QStringList &languages)
{
    for (const QString &language : languages) {
        QString code = language.section(u'-', 0, 0);
        if (code == "en"_L1 || QFile::exists(u":/i18n/hudscope_%1.qm"_s.arg(code)))
            return code;
    }
    return u"en"_s;
}

} // namespace

QString Language::use(const QString &wanted, IntakeThread *live)
{
    QString code = firstKnown(wanted.isEmpty() ? m_regional.uiLanguages() : QStringList{wanted});
    const bool keepsRegion = wanted.isEmpty() || QLocale(code).language() == m_regional.language();
    const auto setLocale = [&] { QLocale::setDefault(keepsRegion ? m_regional : QLocale(code)); };
    // The default locale has no lock, so it is set while neither thread can be reading it.
    if (live)
        live->call([&](Intake &) { setLocale(); });
    else
        setLocale();

    for (QTranslator *translator : {&m_own, &m_qt})
        QCoreApplication::removeTranslator(translator);
    if (m_qt.load(u"qt_"_s + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_own.load(u":/i18n/hudscope_%1.qm"_s.arg(code)))
        QCoreApplication::installTranslator(&m_own);
    return code;
}
