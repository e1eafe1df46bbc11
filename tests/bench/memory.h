#pragma once

#include <QFile>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace puzzlebox::bench {

/// What has been allocated and not freed. Zero where the C library does not say.
inline double heapMegabytes() {
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
#else
    return 0;
#endif
}

/// Zero where the system does not say.
inline double statusMegabytes(const char* field) {
    QFile status("/proc/self/status");
    if (status.open(QIODevice::ReadOnly))
        for (const QByteArray& line : status.readAll().split('\n'))
            if (line.startsWith(field))
                return line.simplified().split(' ')[1].toDouble() * 1024 / 1e6;
    return 0;
}

inline double residentMegabytes() {
    return statusMegabytes("VmRSS:");
}

inline double peakMegabytes() {
    return statusMegabytes("VmHWM:");
}

} // namespace puzzlebox::bench
