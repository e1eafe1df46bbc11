// After Okamoto and Uehara's picturesque maze. Every block of 2×2 cells starts as a ring, and two rings side
// by side can be spliced into one. The picture's rings are spliced onto a spine that crosses it, which makes
// the route. The others are spliced in the same way, so that they look the same, and then cut open as wrong
// turns.
#include "gamecore/maze/generate/hidden_picture.h"

#include "gamecore/base/text.h"
#include "gamecore/maze/generate/carve/carver.h"
#include "gamecore/maze/generate/sketch.h"
#include "gamecore/maze/generate/spine.h"
#include "gamecore/maze/model/disjoint_sets.h"
#include "gamecore/play/recipe.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

int marginFor(Size blocks) {
    return 1 + std::min(blocks.columns, blocks.rows) / 26;
}

/// The maze of a slim picture is broader than it, or its form would give it away.
Size blocksAround(Size picture) {
    const int margins = 2 * marginFor(picture);
    const auto side = [&](int own, int other) {
        return own + margins + std::clamp(other * 2 / 3 - own + 1, 0, 4) / 2 * 2;
    };
    return {side(picture.columns, picture.rows), side(picture.rows, picture.columns)};
}

Stencil centredIn(Size size, const Stencil& picture) {
    const Point corner{(size.columns - picture.size.columns) / 2, (size.rows - picture.size.rows) / 2};
    return Stencil::of(size, [&](int x, int y) { return picture.isDark({x - corner.x, y - corner.y}); });
}

class Weaver {
public:
    Weaver(Maze& maze, Size blocks, Random& random, const Job& job)
        : maze_(maze), blocks_(blocks), parts_(blocks.cells(), Part::Ground), rings_(blocks.cells()),
          random_(random), job_(job) {}

    void layRings(const std::vector<bool>& isFigure, const Spine& spine) {
        for (const Spine::Link& link : spine.links)
            parts_[link.block] = Part::Stem;
        for (int block = 0; block < blocks_.cells(); ++block) {
            if (isFigure[block])
                parts_[block] = Part::Figure;
            if (parts_[block] != Part::Stem)
                maze_.carve(maze_.carve(maze_.carve(maze_.carve(cellOf(block, {0, 0}), East), South), West),
                            North);
        }
    }

    /// It goes the long way round a block of the figure, and straight through one of a stem.
    void laySpine(const Spine& spine) {
        const auto toTheWall = [this](int cell, int side) {
            return maze_.inner[cell] & sideBit(side) ? maze_.carve(cell, side) : cell;
        };
        const Spine::Link& first = spine.links.front();
        maze_.start = toTheWall(cellOf(first.block, first.entry), opposite(spine.inward));
        for (const Spine::Link& link : spine.links) {
            rings_.join(link.block, first.block);
            if (parts_[link.block] == Part::Figure)
                maze_.wallUp(cellOf(link.block, link.entry), link.directWay());
            else
                maze_.carve(cellOf(link.block, link.entry), link.directWay());
            maze_.goals = {toTheWall(cellOf(link.block, link.exit), link.onward)};
        }
        if (maze_.start > maze_.goals.front())
            std::swap(maze_.start, maze_.goals.front());
    }

    /// A straight stretch of the spine is a square wave, which would stand out if the ground had none.
    void layWaves(const Spine& spine) {
        const auto isInFigure = [this](const Spine::Link& link) {
            return parts_[link.block] == Part::Figure;
        };
        const auto waved = std::ranges::count_if(spine.links, isInFigure);
        for (auto waves = blocks_.cells() * waved / std::ranges::count(parts_, Part::Figure) / 4;
             waves > 0 && !job_.cancelled(); --waves) {
            const int side = random_.below(2) == 0 ? East : South;
            const Point step = stepOf(side);
            const Point entry = random_.below(2) == 0 ? Point() : Point{step.y, step.x};
            const auto isFree = [this](Point place) {
                return blocks_.contains(place) && parts_[blocks_.cellAt(place)] == Part::Ground &&
                       rings_.sizeOf(blocks_.cellAt(place)) == 1;
            };
            std::vector<int> run;
            Point place = blocks_.pointOf(random_.below(blocks_.cells()));
            for (int length = 2 + random_.below(6); length > 0 && isFree(place);
                 --length, place = place + step)
                run.push_back(blocks_.cellAt(place));
            for (const int block : run) {
                maze_.wallUp(cellOf(block, entry), side);
                if (rings_.join(block, run.front()))
                    maze_.carve(cellOf(block, entry), opposite(side));
            }
        }
    }

    /// Kruskal's way, but in straight runs, as a picture's thin strokes have to be.
    void spliceRings() {
        std::vector<Passage> borders;
        for (int block = 0; block < blocks_.cells(); ++block)
            borders.insert(borders.end(), {{block, East}, {block, South}});
        shuffle(borders, random_, job_);
        for (auto border = borders.begin(); border != borders.end() && !job_.cancelled(); ++border)
            for (int run = 1 + random_.below(3), block = border->cell; run > 0 && splice(block, border->side);
                 --run)
                block += border->side == East ? 1 : blocks_.columns;
    }

    /// The cells beside a stem, and those of an odd row or column, join a wrong turn two at a time.
    void takeInSpareCells(const std::vector<bool>& onRoute) {
        for (int cell = 0; cell < maze_.lattice.cells() && !job_.cancelled(); ++cell)
            forEachSide(maze_.open[cell] == 0 ? maze_.inner[cell] : 0, [&](int side) {
                const int along = side <= West ? South : East;
                const int beside = maze_.lattice.neighbour(cell, side);
                if (!onRoute[beside] && (maze_.open[beside] & sideBit(along)) && maze_.open[cell] == 0 &&
                    maze_.open[maze_.lattice.neighbour(cell, along)] == 0) {
                    maze_.wallUp(beside, along);
                    maze_.carve(cell, side);
                    maze_.carve(maze_.carve(cell, along), side);
                }
            });
    }

    /// Cuts each ring somewhere, and gives it one door, onto the route if it touches it.
    void openWrongTurns(const std::vector<bool>& onRoute) {
        std::array<std::vector<Passage>, 3> borders; // Open ones, walls of the route, other walls
        for (int cell = 0; cell < maze_.lattice.cells() && !job_.cancelled(); ++cell)
            forEachSide(maze_.inner[cell] & forwardSides, [&](int side) {
                const int wall = onRoute[cell] || onRoute[maze_.lattice.neighbour(cell, side)] ? 1 : 2;
                borders[maze_.open[cell] & sideBit(side) ? 0 : wall].push_back({cell, side});
            });
        std::ranges::fill(maze_.open, 0);
        DisjointSets pieces(maze_.lattice.cells());
        for (std::vector<Passage>& kind : borders) {
            shuffle(kind, random_, job_);
            for (auto border = kind.begin(); border != kind.end() && !job_.cancelled(); ++border)
                if (pieces.join(border->cell, maze_.lattice.neighbour(border->cell, border->side)))
                    maze_.carve(border->cell, border->side);
        }
    }

private:
    /// The figure is the picture and the bridges between its pieces. A stem leads from it to the outer wall.
    enum class Part : std::uint8_t { Ground, Figure, Stem };

    int cellOf(int block, Point corner) const {
        const Point place = blocks_.pointOf(block);
        return maze_.lattice.size().cellAt(place + place + corner);
    }

    static Point stepOf(int side) { return side == East ? Point{1, 0} : Point{0, 1}; }

    bool splice(int block, int side) {
        const Point step = stepOf(side);
        const Point beyond = blocks_.pointOf(block) + step;
        if (!blocks_.contains(beyond))
            return false;
        const int other = blocks_.cellAt(beyond);
        const int along = side == East ? South : East;
        const int near = cellOf(block, step);
        const int far = cellOf(other, {0, 0});
        // Few dead ends keep the picture hidden, and short wrong turns spare a small child.
        const double mostBlocks = std::min(std::sqrt(blocks_.cells()) * 0.7, 20.0);
        if (parts_[block] != parts_[other] || parts_[block] == Part::Stem ||
            !(maze_.open[near] & maze_.open[far] & sideBit(along)) ||
            (parts_[block] == Part::Ground && rings_.sizeOf(block) + rings_.sizeOf(other) > mostBlocks) ||
            !rings_.join(block, other))
            return false;
        maze_.wallUp(near, along);
        maze_.wallUp(far, along);
        maze_.carve(near, side);
        maze_.carve(maze_.lattice.neighbour(near, along), side);
        return true;
    }

    Maze& maze_;
    Size blocks_;
    std::vector<Part> parts_;
    DisjointSets rings_; ///< The blocks that have been spliced together.
    Random& random_;
    const Job& job_;
};

} // namespace

Result<Stencil> pictureInBlocks(const Spec& spec) {
    const Sketcher sketcher(*spec.stencil);
    const Size blocks{spec.size.columns / 2, spec.size.rows / 2};
    if (!spec.sizeIsAGuess) {
        const int margins = 2 * marginFor(blocks);
        const Size room{std::max(blocks.columns - margins, 0), std::max(blocks.rows - margins, 0)};
        if (const auto picture = sketcher.largestWithin(room))
            return centredIn(blocks, *picture);
    }
    const auto picture =
        sketcher.smallestFrom(spec.sizeIsAGuess ? qRound(2.5 + 0.6 * std::sqrt(spec.size.cells())) : 0);
    if (!picture)
        return Error{MazeText::tr("The picture is too fine to hide in this maze. Choose a bolder one.")};
    const Size needed = blocksAround(picture->size);
    if (spec.sizeIsAGuess)
        return centredIn(needed, *picture);
    return Error{MazeText::tr("A maze of %1 is too small to hide this picture. It needs about %2.")
                     .arg(sizeTitle(spec.size), sizeTitle({2 * needed.columns, 2 * needed.rows}))};
}

Maze hidePicture(const Stencil& blocks, Size size, Random& random, const Job& job) {
    Maze maze(Lattice(Shape::Square, size));
    const Maze grid(Lattice(Shape::Square, blocks.size));
    std::vector<bool> isFigure(blocks.size.cells());
    for (int block = 0; block < blocks.size.cells(); ++block)
        isFigure[block] = blocks.dark.testBit(block);
    bridgePieces(grid, isFigure, job);
    if (job.cancelled())
        return maze;
    const Spine spine = spineThrough(grid, isFigure, random, job);
    Weaver weaver(maze, blocks.size, random, job);
    weaver.layRings(isFigure, spine);
    weaver.laySpine(spine);
    weaver.layWaves(spine);
    weaver.spliceRings();
    std::vector<bool> onRoute(size.cells());
    for (const int cell : shortestRoute(maze, {maze.start}, 0, job))
        onRoute[cell] = true;
    weaver.takeInSpareCells(onRoute);
    weaver.openWrongTurns(onRoute);
    maze.picture = Stencil::of(size, [&](int x, int y) { return blocks.isDark({x / 2, y / 2}); }).dark;
    return maze;
}

} // namespace puzzlebox::maze
