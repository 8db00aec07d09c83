#include "report.h"

#include "hud/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamWriter>

namespace hud {

Report::Report(QString file, QList<Check> disabled, Severity failOn)
    : m_file(std::move(file))
    , m_disabled(std::move(disabled))
    , m_failOn(failOn)
{
}

void Report::add(const QList<Finding> &findings)
{
    for (const Finding &finding : findings) {
        if (!m_disabled.contains(finding.check) && ++m_counts[finding.check] <= MostListed)
            m_findings.append(finding);
    }
}

void Report::addLog(const QString &line)
{
    if (m_log.size() < MostListed)
        m_log.append(line);
    else if (m_log.size() == MostListed)
        m_log.append(u"(the rest of the log is left out)"_s);
}

bool Report::fails() const
{
    return count(Severity::Error) > 0 || (m_failOn == Severity::Warning && count(m_failOn) > 0);
}

QByteArray Report::text() const
{
    QString text;
    for (const Finding &finding : inOrder())
        text += lineOf(finding) + u'\n';
    const auto counted = [this](Severity severity) {
        const qint64 n = count(severity);
        return u"%1 %2%3"_s.arg(QString::number(n), severityName(severity),
                                n == 1 ? ""_L1 : "s"_L1);
    };
    text += counted(Severity::Error) + ", "_L1 + counted(Severity::Warning);
    if (unlisted() > 0)
        text += u" (%1 not listed)"_s.arg(unlisted());
    return text.toUtf8() + '\n';
}

QByteArray Report::json() const
{
    const auto orNull = [](const QString &text) { return text.isEmpty() ? QJsonValue() : text; };
    QJsonArray findings;
    for (const Finding &finding : inOrder()) {
        const CheckInfo &info = infoOf(finding.check);
        findings.append(QJsonObject{{u"id"_s, info.id},
                                    {u"severity"_s, severityName(info.severity)},
                                    {u"at"_s, toSeconds(finding.place.at)},
                                    {u"line"_s, finding.place.line},
                                    {u"source"_s, orNull(finding.subject.source)},
                                    {u"actor"_s, orNull(finding.subject.actor)},
                                    {u"message"_s, finding.message}});
    }
    QJsonObject report{{u"file"_s, m_file},
                       {u"passed"_s, !fails()},
                       {u"errors"_s, count(Severity::Error)},
                       {u"warnings"_s, count(Severity::Warning)},
                       {u"unlisted"_s, unlisted()},
                       {u"findings"_s, findings}};
    if (!m_log.isEmpty())
        report["log"_L1] = QJsonArray::fromStringList(m_log);
    return QJsonDocument(report).toJson();
}

QByteArray Report::junit() const
{
    QMap<Check, QStringList> lines;
    for (const Finding &finding : inOrder())
        lines[finding.check].append(lineOf(finding));
    const auto isFailure = [&](const CheckInfo &info) {
        return lines.contains(info.check) && info.severity >= m_failOn;
    };

    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto start = [&](const QString &element,
                           const QList<std::pair<QString, QString>> &attributes) {
        xml.writeStartElement(element);
        for (const auto &[name, value] : attributes)
            xml.writeAttribute(name, value);
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    const auto failures = std::count_if(allChecks().begin(), allChecks().end(), isFailure);
    for (const QString &element : {u"testsuites"_s, u"testsuite"_s}) {
        start(element, {{u"name"_s, printable(m_file)},
                        {u"tests"_s, QString::number(allChecks().size())},
                        {u"failures"_s, QString::number(failures)},
                        {u"errors"_s, u"0"_s},
                        {u"skipped"_s, QString::number(m_disabled.size())}});
    }
    for (const CheckInfo &info : allChecks()) {
        start(u"testcase"_s, {{u"classname"_s, u"hudscope.check"_s},
                              {u"name"_s, info.id},
                              {u"file"_s, printable(m_file)}});
        const QString details = lines.value(info.check).join(u'\n');
        if (m_disabled.contains(info.check)) {
            xml.writeEmptyElement(u"skipped"_s);
        } else if (isFailure(info)) {
            start(u"failure"_s,
                  {{u"type"_s, severityName(info.severity)},
                   {u"message"_s, u"%1 (%2)"_s.arg(info.summary).arg(m_counts[info.check])}});
            xml.writeCharacters(details);
            xml.writeEndElement();
        } else if (!details.isEmpty()) {
            xml.writeTextElement(u"system-out"_s, details);
        }
        xml.writeEndElement();
    }
    if (!m_log.isEmpty()) {
        xml.writeStartElement(u"system-out"_s);
        for (const QString &line : m_log)
            xml.writeCharacters(printable(line) + u'\n');
    }
    xml.writeEndDocument();
    return bytes;
}

qint64 Report::count(Severity severity) const
{
    qint64 total = 0;
    for (auto it = m_counts.begin(); it != m_counts.end(); ++it)
        total += infoOf(it.key()).severity == severity ? it.value() : 0;
    return total;
}

qint64 Report::unlisted() const
{
    return count(Severity::Error) + count(Severity::Warning) - m_findings.size();
}

QList<Finding> Report::inOrder() const
{
    QList<Finding> sorted = m_findings;
    std::stable_sort(sorted.begin(), sorted.end(),
                     [](const Finding &a, const Finding &b) { return a.place.row < b.place.row; });
    return sorted;
}

QString Report::lineOf(const Finding &finding) const
{
    const CheckInfo &info = infoOf(finding.check);
    return printable(u"%1:%2: %3: %4 [%5] at %6"_s.arg(m_file, QString::number(finding.place.line),
                                                       severityName(info.severity), finding.text(),
                                                       info.id, clockText(finding.place.at)));
}

} // namespace hud
