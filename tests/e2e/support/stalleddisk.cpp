// Preloaded into a program, this holds up its writes to files for as long as the file "stall" is in
// its working folder, and makes the folder "stalled" there to say that it has.
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

extern "C" ssize_t write(int descriptor, const void *bytes, size_t size)
{
    struct stat status = {};
    const bool isFile = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    while (isFile && access("stall", F_OK) == 0) {
        mkdir("stalled", S_IRWXU);
        usleep(10000);
    }
    return syscall(SYS_write, descriptor, bytes, size);
}
