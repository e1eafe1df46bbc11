#include "app/cli/font_warm_up.h"

#include <QFontDatabase>
#include <QLibrary>

namespace puzzlebox::cli {

FontWarmUp::FontWarmUp() {
    // Found only where the system has fontconfig. Qt calls it again, which then costs nothing.
    if (const QFunctionPointer init = QLibrary::resolve("fontconfig", 1, "FcInit"))
        settingsRead_ = std::async(std::launch::async, [init] { reinterpret_cast<int (*)()>(init)(); });
}

std::future<void> FontWarmUp::listFamilies() {
    return std::async(std::launch::async, [settingsRead = std::move(settingsRead_)] {
        if (settingsRead.valid())
            settingsRead.wait();
        QFontDatabase::hasFamily("Inter");
    });
}

} // namespace puzzlebox::cli
