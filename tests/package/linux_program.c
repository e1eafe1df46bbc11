// Under Wine, runs the Linux program PROGRAM and passes its output on. That gives the tests Poppler, which
// Debian does not build for Windows. Wine's pipes do not reach a Linux program, so the output goes through a
// file.
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

static char* inUtf8(const wchar_t* word) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, word, -1, NULL, 0, NULL, NULL);
    char* bytes = malloc(size);
    WideCharToMultiByte(CP_UTF8, 0, word, -1, bytes, size, NULL, NULL);
    return bytes;
}

int wmain(int argc, wchar_t** argv) {
    char* (*linuxPath)(const wchar_t*) =
        (void*)GetProcAddress(GetModuleHandleA("kernel32"), "wine_get_unix_file_name");
    LONG (*spawn)(char**, int) = (void*)GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
    wchar_t folder[MAX_PATH];
    wchar_t output[MAX_PATH];
    GetTempPathW(MAX_PATH, folder);
    GetTempFileNameW(folder, L"out", 0, output);

    char** words = calloc(argc + 4, sizeof(char*));
    words[0] = "/bin/sh";
    words[1] = "-c";
    words[2] = PROGRAM " \"$@\" >\"$0\"";
    words[3] = linuxPath(output);
    for (int index = 1; index < argc; ++index)
        words[index + 3] = wcschr(argv[index], '/') ? linuxPath(argv[index]) : inUtf8(argv[index]);
    const LONG status = spawn(words, TRUE);

    FILE* file = _wfopen(output, L"rb");
    _setmode(_fileno(stdout), _O_BINARY);
    static char bytes[1 << 16];
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, file)) > 0;)
        fwrite(bytes, 1, size, stdout);
    fclose(file);
    DeleteFileW(output);
    return status;
}
