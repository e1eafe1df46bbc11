#include "gamecore/book/imposition.h"

#include "gamecore/base/text.h"

#include <QRegularExpression>
#include <algorithm>

namespace puzzlebox::book {

Result<std::vector<bool>> pagesIn(const QString& range, int pages) {
    static const QRegularExpression commas("[,、]");
    static const QRegularExpression span(R"(^\s*(\d{1,9})\s*(?:([-–~])\s*(\d{1,9})?\s*)?$)");
    const QStringList parts =
        range.normalized(QString::NormalizationForm_KC).trimmed().split(commas, Qt::SkipEmptyParts);
    std::vector<bool> wanted(pages, parts.isEmpty());
    for (const QString& part : parts) {
        const auto match = span.match(part);
        const int from = match.captured(1).toInt();
        const int openEnd = match.hasCaptured(2) ? std::max(pages, from) : from;
        const int to = match.hasCaptured(3) ? match.captured(3).toInt() : openEnd;
        if (!match.hasMatch() || from > to)
            return Error{
                BookText::tr("“%1” is not a range of pages. Write it like 1, 4-7.").arg(part.trimmed())};
        if (from < 1 || to > pages)
            return Error{BookText::tr("There is no page %1. This book has pages 1 to %2.")
                             .arg(from < 1 ? from : to)
                             .arg(pages)};
        std::fill(wanted.begin() + from - 1, wanted.begin() + to, true);
    }
    return wanted;
}

std::vector<Side> impose(const std::vector<bool>& wanted, bool booklet, Pass pass) {
    const int pages = static_cast<int>(wanted.size());
    std::vector<Side> sides;
    if (!booklet) {
        for (int page = 0; page < pages; ++page)
            if (wanted[page])
                sides.push_back({page});
        return sides;
    }
    const auto isWanted = [&](int page) { return page < pages && wanted[page]; };
    // From the outermost sheet inward.
    for (int low = 0, high = (pages + 3) / 4 * 4 - 1; low < high; low += 2, high -= 2) {
        if (std::ranges::none_of(std::array{low, low + 1, high - 1, high}, isWanted))
            continue;
        if (pass == Pass::Both || pass == Pass::Fronts)
            sides.push_back({high, low});
        if (pass != Pass::Fronts)
            sides.push_back({low + 1, high - 1});
    }
    if (pass == Pass::BacksReversed)
        std::ranges::reverse(sides);
    return sides;
}

} // namespace puzzlebox::book
