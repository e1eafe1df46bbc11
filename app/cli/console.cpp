#include "app/cli/console.h"

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#include <shellapi.h>
#else
#include <unistd.h>
#endif

namespace puzzlebox::cli {
namespace {

bool writeBytes(std::FILE* stream, const QByteArray& bytes) {
    return std::fwrite(bytes.constData(), 1, bytes.size(), stream) == static_cast<size_t>(bytes.size()) &&
           std::fflush(stream) == 0;
}

} // namespace

#ifdef Q_OS_WIN

// `argv` has lost whatever the system's old code page lacks.
QStringList wordsOfCall(int argc, char** /*argv*/) {
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    QStringList words;
    for (int index = 0; index < argc; ++index)
        words << QString::fromWCharArray(wide[index]);
    LocalFree(wide);
    return words;
}

// Started with no console, the program has no streams.
void keepStreamsExact() {
    for (std::FILE* stream : {stdin, stdout, stderr})
        if (_fileno(stream) >= 0 && (stream != stdin || !isTerminal(stream)))
            _setmode(_fileno(stream), _O_BINARY);
}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return _fileno(stream) >= 0 && GetConsoleMode(HANDLE(_get_osfhandle(_fileno(stream))), &mode);
}

// A console would read bytes in its own code page.
bool writeTo(std::FILE* stream, const QByteArray& text) {
    if (!isTerminal(stream))
        return writeBytes(stream, text);
    const QString wide = QString::fromUtf8(text);
    DWORD written = 0;
    return WriteConsoleW(HANDLE(_get_osfhandle(_fileno(stream))), wide.utf16(), DWORD(wide.size()), &written,
                         nullptr);
}

#else

QStringList wordsOfCall(int argc, char** argv) {
    QStringList words;
    for (int index = 0; index < argc; ++index)
        words << QString::fromLocal8Bit(argv[index]);
    return words;
}

void keepStreamsExact() {}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

bool writeTo(std::FILE* stream, const QByteArray& text) {
    return writeBytes(stream, text);
}

#endif

} // namespace puzzlebox::cli
