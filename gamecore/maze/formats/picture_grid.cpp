// Most unbroken runs of wall pixels cross a wall, so the commonest length is the walls' thickness. A much
// longer run goes along a wall, and shows a line of the grid. Lines are counted and not divided out,
// because a scaled picture need not have a whole number of pixels to a cell.
#include "gamecore/maze/formats/picture_grid.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

using Places = std::vector<double>;

/// What the runs of wall pixels tell. Axis 0 is x: its entries are about columns.
struct Runs {
    int thickness = 0;
    std::array<std::vector<int>, 2> longest;
    std::array<std::vector<bool>, 2> isEdge; ///< Whether a run begins or ends just before each pixel.
};

Runs runsOf(const Inks& inks) {
    const auto [columns, rows] = inks.size;
    Runs runs{0,
              {std::vector<int>(columns), std::vector<int>(rows)},
              {std::vector<bool>(columns + 1), std::vector<bool>(rows + 1)}};
    std::vector<int> counts(std::max(columns, rows) + 1);
    const auto step = [&](int& length, bool isWall, int axis, int line, int along) {
        if (isWall || length == 0) {
            length += isWall ? 1 : 0;
            return;
        }
        ++counts[length];
        runs.longest[axis][line] = std::max(runs.longest[axis][line], length);
        runs.isEdge[1 - axis][along] = runs.isEdge[1 - axis][along - length] = true;
        length = 0;
    };
    std::vector<int> down(columns);
    for (int y = 0; y <= rows; ++y) {
        int across = 0;
        for (int x = 0; x < columns; ++x) {
            const bool isWall = y < rows && inks.at(x, y) == Ink::Wall;
            step(down[x], isWall, 0, x, y);
            step(across, isWall, 1, y, x);
        }
        step(across, false, 1, y, columns);
    }
    runs.thickness = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    return runs;
}

/// The usual distance from one place to the next. Wider ones have a place missing, and are left out.
std::optional<double> pitchOf(const std::array<Places, 2>& places) {
    std::vector<double> steps;
    for (const Places& axis : places) {
        if (axis.size() < 2)
            return std::nullopt;
        for (size_t index = 1; index < axis.size(); ++index)
            steps.push_back(axis[index] - axis[index - 1]);
    }
    std::ranges::sort(steps);
    const double middle = steps[(steps.size() - 1) / 3];
    double sum = 0;
    int count = 0;
    for (; count < std::ssize(steps) && steps[count] < 1.6 * middle; ++count)
        sum += steps[count];
    return sum / count;
}

/// Each place's number along an even grid. Nothing if one lies off it.
std::optional<std::vector<int>> numbersOf(const Places& places, double pitch) {
    std::vector<int> numbers{0};
    for (size_t index = 1; index < places.size(); ++index) {
        const auto steps = static_cast<int>(std::lround((places[index] - places[index - 1]) / pitch));
        if (steps == 0)
            return std::nullopt;
        numbers.push_back(numbers.back() + steps);
    }
    const double exact = (places.back() - places.front()) / numbers.back();
    for (size_t index = 0; index < places.size(); ++index)
        if (std::abs(places.front() + numbers[index] * exact - places[index]) > std::max(1.0, 0.1 * exact))
            return std::nullopt;
    return numbers;
}

/// Numbers the places of both axes. Each place has `width` edges, and those of a missing one are filled in.
std::optional<PictureGrid> evenGrid(const std::array<std::vector<int>, 2>& edges, size_t width) {
    std::array<Places, 2> places;
    for (const int axis : {0, 1})
        for (size_t first = 0; first < edges[axis].size(); first += width)
            places[axis].push_back((edges[axis][first] + edges[axis][first + width - 1]) / 2.0);
    const auto pitch = pitchOf(places);
    if (!pitch)
        return std::nullopt;
    PictureGrid grid;
    for (const int axis : {0, 1}) {
        const auto numbers = numbersOf(places[axis], *pitch);
        if (!numbers)
            return std::nullopt;
        const std::vector<int>& known = edges[axis];
        for (size_t index = 0; index + 1 < numbers->size(); ++index) {
            const int steps = (*numbers)[index + 1] - (*numbers)[index];
            for (int step = 0; step < steps; ++step)
                for (size_t edge = index * width; edge < (index + 1) * width; ++edge)
                    grid.edges[axis].push_back(static_cast<int>(
                        std::lround(std::lerp(known[edge], known[edge + width], 1.0 * step / steps))));
        }
        grid.edges[axis].insert(grid.edges[axis].end(), known.end() - static_cast<std::ptrdiff_t>(width),
                                known.end());
        if (std::ranges::adjacent_find(grid.edges[axis], std::greater_equal()) != grid.edges[axis].end())
            return std::nullopt;
    }
    return grid;
}

/// The grid whose lines each hold a run of more than `length`.
std::optional<PictureGrid> gridOfRuns(const Runs& runs, double length) {
    std::array<std::vector<int>, 2> edges;
    for (const int axis : {0, 1}) {
        const std::vector<int>& longest = runs.longest[axis];
        for (int at = 0; at <= std::ssize(longest); ++at) {
            const bool isLine = at < std::ssize(longest) && longest[at] > length;
            if (isLine != (edges[axis].size() % 2 == 1))
                edges[axis].push_back(at);
        }
    }
    return evenGrid(edges, 2);
}

double cellPitchOf(const PictureGrid& grid) {
    const int cells = grid.size().columns / 2;
    return static_cast<double>(grid.edges[0].back() - grid.edges[0][1]) / cells;
}

} // namespace

std::optional<PictureGrid> gridOfLines(const Inks& inks) {
    constexpr double thinWall = 0.4;
    const Runs runs = runsOf(inks);
    if (auto grid = gridOfRuns(runs, 2 * runs.thickness)) {
        grid->hasThinWalls = runs.thickness < thinWall * cellPitchOf(*grid);
        return grid;
    }
    // A character in a cell has long strokes too, but none as long as the cell, which every wall is.
    for (int length = 2 * runs.thickness + 1; length < inks.size.columns; length += 1 + length / 12) {
        auto grid = gridOfRuns(runs, length);
        const double pitch = grid ? cellPitchOf(*grid) : 0;
        if (length <= pitch && length > 0.8 * pitch &&
            grid->edges[0][1] - grid->edges[0][0] < thinWall * pitch) {
            grid->hasThinWalls = true;
            return grid;
        }
    }
    return std::nullopt;
}

std::optional<PictureGrid> gridOfSquares(const Inks& inks) {
    const Runs runs = runsOf(inks);
    std::array<std::vector<int>, 2> edges;
    for (const int axis : {0, 1})
        for (int at = 0; at < std::ssize(runs.isEdge[axis]); ++at)
            if (runs.isEdge[axis][at])
                edges[axis].push_back(at);
    return evenGrid(edges, 1);
}

} // namespace puzzlebox::maze
