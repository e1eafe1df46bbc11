#include "gamecore/book/format.h"

#include <QLocale>
#include <algorithm>

namespace puzzlebox::book {

QSizeF sizeOf(Paper paper) {
    switch (paper) {
    case Paper::Letter: return {215.9, 279.4};
    case Paper::A5: return {148, 210};
    case Paper::A4: break;
    }
    return {210, 297};
}

Paper usualPaper(const QLocale& locale) {
    using enum QLocale::Country;
    constexpr std::array letterLands{UnitedStates, Canada,      Mexico,     Belize,    Chile,
                                     Colombia,     CostaRica,   ElSalvador, Guatemala, Nicaragua,
                                     Panama,       Philippines, PuertoRico, Venezuela};
    return std::ranges::count(letterLands, locale.territory()) > 0 ? Paper::Letter : Paper::A4;
}

Paper usualPaper() {
    // Qt does not look at LC_PAPER, which is how people who like English menus ask for their own paper.
    const QString named = qEnvironmentVariable("LC_PAPER");
    return usualPaper(named.isEmpty() || !qEnvironmentVariableIsEmpty("LC_ALL") ? QLocale::system()
                                                                                : QLocale(named));
}

QSizeF Format::pageSize() const {
    const QSizeF sheet = sheetSize();
    return {sheet.width() / (booklet ? 2 : 1), sheet.height()};
}

} // namespace puzzlebox::book
