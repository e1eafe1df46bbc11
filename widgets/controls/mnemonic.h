#pragma once

#include <QRegularExpression>

namespace puzzlebox {

/// A title from a menu, for use outside it. Chinese menus add their key in brackets, which Qt leaves in.
inline QString withoutMnemonic(QString title) {
    static const QRegularExpression bracketedKey(R"(\(&?[A-Z]\)(?=…?$))");
    return title.remove(bracketedKey);
}

} // namespace puzzlebox
