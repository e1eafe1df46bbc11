#include "gamecore/maze/formats/maze_formats.h"
#include "gamecore/maze/formats/text_marks.h"

namespace puzzlebox::maze {
namespace {

constexpr QStringView solidLetters = u"#█";
constexpr QStringView floorLetters = u" .*·sge";

bool isRow(QStringView line) {
    return isMostlyOf(line, u"#█.*·sge");
}

bool hasWall(const Line& line) {
    return std::ranges::any_of(line.text, [](QChar letter) { return solidLetters.contains(letter); });
}

/// A title such as "### 7 ###" is mostly wall too, but it is not as wide as the maze.
Lines withoutHeading(Lines rows) {
    const auto isPlain = [](QChar letter) {
        return solidLetters.contains(letter) || floorLetters.contains(letter);
    };
    const bool isHeading = rows.size() > 2 && !std::ranges::all_of(rows[0].text, isPlain) &&
                           rows[0].text.size() != rows[1].text.size();
    return rows.subspan(isHeading ? 1 : 0);
}

} // namespace

Finding readBlockText(const CleanText& text) {
    const Lines rows = withoutHeading(text.board(isRow));
    if (rows.size() < 2 || std::ranges::none_of(rows, hasWall))
        return std::nullopt;
    qsizetype left = indentOf(rows.front().text);
    qsizetype right = 0;
    for (const Line& row : rows) {
        left = std::min(left, indentOf(row.text));
        right = std::max(right, row.text.size());
    }
    if (std::max<qsizetype>(right - left, std::ssize(rows)) > Blocks::largestSide)
        return tooLarge();
    Blocks blocks({static_cast<int>(right - left), static_cast<int>(rows.size())});
    for (int y = 0; y < blocks.size.rows; ++y) {
        const Line& row = rows[y];
        for (int x = 0; left + x < row.text.size(); ++x) {
            const QChar letter = row.text[left + x];
            if (solidLetters.contains(letter))
                blocks.solid[blocks.size.cellAt({x, y})] = 1;
            else if (!floorLetters.contains(letter))
                return row.stray(
                    left + x,
                    FileText::tr(
                        "Write # for a wall, a space or . for the floor, S for the start and G for a goal."));
            else if (const auto done = noteMark(blocks, {x, y}, row, letter); !done)
                return done.error();
        }
    }
    return importedOf(mazeOf(blocks));
}

} // namespace puzzlebox::maze
