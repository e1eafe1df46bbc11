#include "gamecore/book/imposition.h"

#include "gamecore/base/text.h"

#include <QRegularExpression>
#include <algorithm>

namespace puzzlebox::book {
namespace {

/// The pages as they are read, a front and then its back, with the blanks that their placings need.
std::vector<int> withBlanks(const std::vector<bool>& wanted, const std::vector<Placing>& placings) {
    std::vector<int> pages;
    Placing before = Placing::Anywhere;
    for (int page = 0; page < std::ssize(wanted); ++page) {
        if (!wanted[page])
            continue;
        const Placing placing = placings.empty() ? Placing::Anywhere : placings[page];
        if (pages.size() % 2 == 1 && (placing != Placing::Anywhere || before == Placing::Alone))
            pages.push_back(blankPage);
        pages.push_back(page);
        before = placing;
    }
    return pages;
}

std::vector<Side> plainSides(const Imposition& imposition) {
    const bool inPasses = imposition.pass != Pass::Both;
    const bool twoSided = imposition.twoSided || inPasses;
    std::vector<Side> sides;
    for (const int page :
         withBlanks(imposition.wanted, twoSided ? imposition.placings : std::vector<Placing>()))
        sides.push_back({page});
    // Without its last back, a pile that is taken from the other end would pair the wrong sides.
    if (sides.size() % 2 == 1 && (inPasses || (twoSided && imposition.lastFirst)))
        sides.push_back({blankPage});
    return sides;
}

std::vector<Side> foldedSides(const Imposition& imposition) {
    // All of them, so that a sheet that is printed again fits the booklet.
    std::vector<int> pages = withBlanks(std::vector(imposition.wanted.size(), true), imposition.placings);
    pages.resize((pages.size() + 3) / 4 * 4, blankPage);
    const auto isWanted = [&](int page) { return page != blankPage && imposition.wanted[page]; };
    std::vector<Side> sides;
    // From the outermost sheet inward.
    for (int low = 0, high = static_cast<int>(pages.size()) - 1; low < high; low += 2, high -= 2) {
        const Side front{pages[high], pages[low]};
        const Side back{pages[low + 1], pages[high - 1]};
        if (std::ranges::any_of(front, isWanted) || std::ranges::any_of(back, isWanted))
            sides.insert(sides.end(), {front, back});
    }
    return sides;
}

} // namespace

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

std::vector<Side> impose(const Imposition& imposition) {
    const Pass pass = imposition.pass;
    std::vector<Side> sides = imposition.booklet ? foldedSides(imposition) : plainSides(imposition);
    if (pass != Pass::Both) {
        std::vector<Side> half;
        for (size_t side = pass == Pass::Fronts ? 0 : 1; side < sides.size(); side += 2)
            half.push_back(sides[side]);
        sides = half;
    }
    if (imposition.lastFirst != (pass == Pass::BacksReversed))
        std::ranges::reverse(sides);
    return sides;
}

} // namespace puzzlebox::book
