#include "gamecore/slide/solver/short_way.h"

#include "gamecore/slide/solver/method.h"

namespace puzzlebox::slide {
namespace {

/// Where the part of the board that is not kept begins, if that part is a rectangle.
std::optional<Point> cornerOf(Size size, const Stage& stage) {
    Point corner{size.columns, size.rows};
    std::vector<bool> isKept(size.cells());
    for (const int tile : stage.kept)
        isKept[tile - 1] = true;
    for (int cell = 0; cell < size.cells(); ++cell)
        if (const Point point = size.pointOf(cell); !isKept[cell])
            corner = {std::min(corner.x, point.x), std::min(corner.y, point.y)};
    const Size rest{size.columns - corner.x, size.rows - corner.y};
    return rest.cells() + std::ssize(stage.kept) == size.cells() ? std::optional(corner) : std::nullopt;
}

/// If the stage has all `length` tiles of the line that `isInLine` picks, they become kept ones.
template <typename Pick>
bool takeLine(Stage& stage, int length, Pick isInLine) {
    if (std::ranges::count_if(stage.tiles, isInLine) < length)
        return false;
    std::ranges::copy_if(stage.tiles, std::back_inserter(stage.kept), isInLine);
    std::erase_if(stage.tiles, isInLine);
    return true;
}

/// Cuts the longer side if it can. False if the stage has no line that the method could do next.
bool finishOuterLine(Mover& mover, Stage& stage) {
    const Size size = mover.size();
    const std::optional<Point> corner = cornerOf(size, stage);
    if (!corner)
        return false;
    const Size rest{size.columns - corner->x, size.rows - corner->y};
    if (rest == Size{2, 2} && takeLine(stage, 3, [](int) { return true; })) {
        circleLastThree(mover);
        return true;
    }
    const auto byRow = [&] {
        const auto isInRow = [&](int tile) { return size.pointOf(tile - 1).y == corner->y; };
        const bool can = rest.rows > 2 && takeLine(stage, rest.columns, isInRow);
        if (can)
            finishRow(mover, *corner);
        return can;
    };
    const auto byColumn = [&] {
        const auto isInColumn = [&](int tile) { return size.pointOf(tile - 1).x == corner->x; };
        const bool can = rest.columns > 2 && takeLine(stage, rest.rows, isInColumn);
        if (can)
            finishColumn(mover, *corner);
        return can;
    };
    return std::min(rest.columns, rest.rows) > 1 &&
           (rest.rows >= rest.columns ? byRow() || byColumn() : byColumn() || byRow());
}

} // namespace

std::optional<Steps> shortWay(const Board& board, Stage stage, BeamSpec beam, Budget& budget) {
    Mover mover(board);
    for (const int tile : stage.kept)
        mover.lock(tile - 1);
    do {
        const Approach approach = beamSearch(mover.board(), stage, beam, budget);
        for (const int cell : approach.steps)
            mover.step(cell);
        if (approach.arrives)
            return stepsOf(mover.notes());
    } while (finishOuterLine(mover, stage));
    return {};
}

} // namespace puzzlebox::slide
