#pragma once

#include <QString>

#include <stdexcept>

namespace hud {

/// A file that cannot be read or written, with a message for the user that names it.
class FileError : public std::runtime_error
{
public:
    explicit FileError(const QString &message)
        : std::runtime_error(message.toStdString())
    {
    }

    QString message() const { return QString::fromUtf8(what()); }
};

/// Runs a job, and returns the message of the FileError that it throws; empty if it throws none.
template<typename Job>
QString failureOf(Job job)
{
    try {
        job();
        return {};
    } catch (const FileError &error) {
        return error.message();
    }
}

} // namespace hud
