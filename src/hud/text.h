#pragma once

#include <QString>
#include <QStringConverter>

#include <optional>

// Text that comes from outside: how it is decoded, and what is safe to show of it.
namespace hud {

/// The encoding, if the text is UTF-16 or UTF-32.
std::optional<QStringConverter::Encoding> wideEncodingOf(QByteArrayView beginning);
/// Text as any editor saves it, as UTF-8 with no byte-order mark.
QByteArray asUtf8(const QByteArray &text);

/// One line with its control characters escaped, so that it cannot forge a line or steer a
/// terminal.
QString printable(const QString &text);
/// The same for UTF-8 of many lines. The escapes are JSON's own, so JSON keeps its meaning.
QByteArray printableLines(const QByteArray &text);

/// Whether a text would draw nothing.
bool isBlank(const QString &text);
/// A text that keeps to one line on screen, and does not turn the text around it backwards.
QString oneLine(const QString &text);

} // namespace hud
