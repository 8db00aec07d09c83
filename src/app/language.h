#pragma once

#include <QTranslator>

class IntakeThread;

/// The language of everything on screen, the pages included.
class Language
{
public:
    /// A language's code, or nothing for the system's. Numbers then follow the system's region if
    /// that has the same language, and else the language. Returns the code in use.
    QString use(const QString &wanted, IntakeThread *live = nullptr);

private:
    QTranslator m_own;
    QTranslator m_qt;
    const QLocale m_regional; ///< The default at the start.
};
