#pragma once

#include <QCoreApplication>

namespace puzzlebox {

/// Gives `tr()` to code outside a QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

} // namespace puzzlebox
