#include "gamecore/mines/coach/deduction.h"

namespace puzzlebox::mines {
namespace {

/// Whether `at` shows `digit`, and has covered neighbours only one step to the `side` of its line.
bool facesWall(const Position& position, Point at, int digit, Point side) {
    const Size size = position.size();
    if (!size.contains(at) || position.number(size.cellAt(at)) != digit)
        return false;
    bool faces = true;
    size.forEachAround(size.cellAt(at), [&](int cell) {
        const Point away = size.pointOf(cell) - at;
        faces = faces && (position.isOpen(cell) || away.x * side.x + away.y * side.y == 1);
    });
    return faces;
}

} // namespace

std::vector<int> Deduction::numbers() const {
    std::vector<int> cells(clues.size());
    std::ranges::transform(clues, cells.begin(), &Clue::cell);
    return cells;
}

std::vector<int> cellsOf(const Clue& clue, Size size) {
    std::vector<int> cells;
    Compass(size.columns).forEach(clue.cell, clue.around, [&](int cell) { cells.push_back(cell); });
    return cells;
}

std::vector<int> settledBeside(const std::vector<Clue>& clues, const Position& position) {
    std::vector<int> settled;
    for (const Clue& clue : clues) {
        const std::vector<int> undecided = cellsOf(clue, position.size());
        position.size().forEachAround(clue.cell, [&](int cell) {
            if (!position.isOpen(cell) && std::ranges::count(undecided, cell) == 0)
                settled.push_back(cell);
        });
    }
    std::ranges::sort(settled);
    settled.erase(std::ranges::unique(settled).begin(), settled.end());
    return settled;
}

std::vector<int> lineThrough(const Clue& one, const Clue& other, const Position& position) {
    const Size size = position.size();
    const auto [first, second] =
        std::minmax(one, other, [](const Clue& a, const Clue& b) { return a.need < b.need; });
    const Point way = size.pointOf(second.cell) - size.pointOf(first.cell);
    if (std::abs(way.x) + std::abs(way.y) != 1 || first.need != 1 || second.need != 2 ||
        countOf[second.around] != 3)
        return {};
    for (const Point side : {Point{way.y, way.x}, Point{-way.y, -way.x}})
        for (const auto& digits : {std::vector{1, 2, 1}, std::vector{1, 2, 2, 1}}) {
            std::vector<int> line;
            for (Point at = size.pointOf(first.cell);
                 line.size() < digits.size() && facesWall(position, at, digits[line.size()], side);
                 at = at + way)
                line.push_back(size.cellAt(at));
            std::ranges::sort(line);
            if (line.size() == digits.size())
                return line;
        }
    return {};
}

Pattern patternOf(const Clue& one, const Clue& other, const Position& position) {
    if (one.need != position.number(one.cell) || other.need != position.number(other.cell))
        return Pattern::Reduction;
    if (const size_t length = lineThrough(one, other, position).size(); length > 0)
        return length == 3 ? Pattern::OneTwoOne : Pattern::OneTwoTwoOne;
    switch (one.need * other.need) {
    case 1: return Pattern::OneOne;
    case 2: return Pattern::OneTwo;
    default: return Pattern::Pair;
    }
}

} // namespace puzzlebox::mines
