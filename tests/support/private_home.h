#pragma once

#include <QTemporaryDir>

namespace puzzlebox::testing {

/// A home folder for this process alone, so that file dialogs and caches leave the real one as it is.
/// No printer can be found from it.
class PrivateHome : public QTemporaryDir {
public:
    PrivateHome() {
        for (const char* variable : {"HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            qputenv(variable, QFile::encodeName(path()));
        qputenv("CUPS_SERVER", QFile::encodeName(filePath("no-server")));
        qputenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path=" + QFile::encodeName(filePath("no-bus")));
    }
};

} // namespace puzzlebox::testing
