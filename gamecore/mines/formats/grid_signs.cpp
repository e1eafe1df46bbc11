#include "gamecore/mines/formats/grid_signs.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/formats/layouts.h"
#include "gamecore/play/validation.h"

namespace puzzlebox::mines {
namespace {

constexpr QStringView numberLetters = u"012345678";
constexpr QStringView mineLetters = u"*xmb@#9■⬛";
constexpr QStringView flagLetters = u"f!⚑*xmb@";
constexpr QStringView coveredLetters = u"hu#■□▢⬜⬛~";
constexpr QStringView unsureLetters = u"?❓";
/// Each is a covered cell to some people, and a cell with no number to others.
constexpr QStringView faintLetters = u".·-_o";

QChar letterAt(const LetterGrid& grid, int cell) {
    return grid.at(grid.size().pointOf(cell));
}

/// Whether the letter can be a 0: no other is, and only numbers lie around it.
bool mayBeZero(const LetterGrid& grid, QChar letter) {
    bool fits = grid.count(u"0") == 0 && grid.count(u"12345678") > 0;
    for (int cell = 0; fits && cell < grid.size().cells(); ++cell)
        if (letterAt(grid, cell) == letter)
            grid.size().forEachAround(cell, [&](int other) {
                fits = fits &&
                       (letterAt(grid, other) == letter || numberLetters.contains(letterAt(grid, other)));
            });
    return fits;
}

Result<Layout> layoutOfLetter(const LetterGrid& grid, QChar mine) {
    std::vector<Point> mines;
    for (int cell = 0; cell < grid.size().cells(); ++cell)
        if (letterAt(grid, cell) == mine)
            mines.push_back(grid.size().pointOf(cell));
    return layoutOf(grid.size(), mines);
}

QString lettersAmong(const LetterGrid& grid, QStringView letters) {
    return letters.toString().removeIf([&](const QChar& letter) { return grid.count({&letter, 1}) == 0; });
}

} // namespace

Result<LetterGrid> withBlanksSettled(const LetterGrid& grid) {
    const auto fitsSize = [](const LetterGrid& any) { return validateSides(any.size(), largestSide); };
    LetterGrid tight = grid.withoutBlanks();
    if (const auto done = fitsSize(tight); !done && tight.size().columns > 1)
        return done.error();
    // An empty line is a row of blanks only if the rows on either side of it could not touch.
    for (const bool emptyLinesToo : {true, false})
        if (LetterGrid whole = grid.withBlankSides().withBlankRows(emptyLinesToo);
            fitsSize(whole) && whole.count(u" ") > 0 && (!emptyLinesToo || grid.count(u" ") > 0) &&
            mayBeZero(whole, u' '))
            return whole;
    if (const auto even = tight.checkRectangle(); !even) {
        const auto known =
            tight.checkOnly(gridAlphabet.plain, FileText::tr("Write one character for each cell."));
        return known ? even.error() : known.error();
    }
    return tight;
}

std::optional<QChar> mineLetterOf(const LetterGrid& grid) {
    return grid.count(u"*") > 0 ? u'*' : grid.commonest(u"xmb@#■⬛19");
}

Result<Layout> plainLayoutIn(const LetterGrid& grid, QChar mine) {
    const QChar safe = grid.commonest(u".·-_o0□⬜").value_or(u'.');
    const QString advice =
        FileText::tr("Write %1 for a mine and %2 for a safe cell.").arg(mine.toUpper(), safe);
    if (const auto done = grid.checkOnly(QString(mine) + safe, advice); !done)
        return done.error();
    return layoutOfLetter(grid, mine);
}

std::optional<Result<Layout>> answerIn(const LetterGrid& grid) {
    const QString mine = lettersAmong(grid, mineLetters);
    const QString zero = lettersAmong(grid, faintLetters.toString() + " 0");
    if (mine.size() != 1 || zero.size() > 1 ||
        grid.count(mine + zero + numberLetters.toString()) < grid.size().cells())
        return std::nullopt;
    auto layout = layoutOfLetter(grid, mine[0]);
    if (!layout)
        return std::nullopt;
    std::vector<int> wrong;
    int hidden = 0;
    for (int cell = 0; cell < grid.size().cells(); ++cell) {
        if (layout->isMine(cell)) {
            bool isSeen = false;
            grid.size().forEachAround(cell, [&](int other) { isSeen = isSeen || !layout->isMine(other); });
            hidden += isSeen ? 0 : 1;
        } else if (layout->number(cell) != std::max(letterAt(grid, cell).digitValue(), 0)) {
            wrong.push_back(cell);
        }
    }
    // Cells that no number touches are more likely to be covered than mined.
    if (wrong.empty() && (hidden == 0 || mine == "*"))
        return layout;
    const bool mayBeCovered = coveredLetters.contains(mine[0]) || std::ranges::any_of(wrong, [&](int cell) {
                                  return faintLetters.contains(letterAt(grid, cell));
                              });
    if (wrong.empty() || mayBeCovered || hidden > 0 || 3 * std::ssize(wrong) > grid.count(u"12345678"))
        return std::nullopt;
    const Point at = grid.size().pointOf(wrong.front());
    const QString advice =
        FileText::tr("The count of the mines around it is %1.").arg(layout->number(wrong.front()));
    const LetterRow& row = grid.rows()[at.y];
    return row.at(at.x) == u' ' ? row.line->fault(advice) : row.stray(at.x, advice);
}

Result<Position> positionShownBy(const LetterGrid& grid, int mineCount) {
    QString faint = lettersAmong(grid, faintLetters);
    std::optional<QChar> covered = grid.commonest(coveredLetters);
    // A faint letter is a 0 only if that leaves another to be the covered cells.
    QString zero = " ";
    if (faint.size() > 1 || covered || grid.count(unsureLetters) + grid.count(u"x*") > 0)
        if (const auto* found = std::ranges::find_if(std::as_const(faint),
                                                     [&](QChar letter) { return mayBeZero(grid, letter); });
            found != faint.cend()) {
            zero += *found;
            faint.remove(zero.back());
        }
    covered = covered ? covered : grid.commonest(faint);
    covered = covered ? covered : grid.commonest(unsureLetters);
    covered = covered ? covered : grid.commonest(u"x*");
    const QString hidden = unsureLetters.toString() + covered.value_or(u'h');
    const QString advice =
        FileText::tr("Write 0 to 8 for an open cell, H for a covered one and F for a flag.");
    if (const auto done =
            grid.checkOnly(hidden + zero + numberLetters.toString() + flagLetters.toString(), advice);
        !done)
        return done.error();
    Position position(grid.size(), mineCount);
    for (int cell = 0; cell < grid.size().cells(); ++cell) {
        const QChar letter = letterAt(grid, cell);
        if (hidden.contains(letter))
            continue;
        if (flagLetters.contains(letter))
            position.flag(cell);
        else
            position.open(cell, std::max(letter.digitValue(), 0));
    }
    return position;
}

} // namespace puzzlebox::mines
