#include "tests/support/platform_remarks.h"

#include <QString>

namespace puzzlebox::testing {

void dropPlatformRemarks() {
    static QtMessageHandler usual = nullptr;
    usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith("This plugin does not support"))
                usual(type, context, text);
        });
}

} // namespace puzzlebox::testing
