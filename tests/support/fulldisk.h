#pragma once

#include <QtGlobal>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>

/// While it lasts, no file of this process grows beyond that size.
class FullDisk
{
public:
    explicit FullDisk(rlim_t bytes = 20)
    {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit small{bytes, m_usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_usual{};
};
#else
/// Only a POSIX system can cap the size of files, so these tests are skipped.
struct FullDisk
{
    FullDisk() {} // NOLINT(modernize-use-equals-default): or it would be an unused variable.
};
#endif
