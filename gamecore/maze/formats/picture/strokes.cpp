#include "gamecore/maze/formats/picture/strokes.h"

#include "gamecore/maze/model/disjoint_sets.h"

#include <numeric>

namespace puzzlebox::maze::scan {
namespace {

/// Twice what the largest maze has in the largest picture. More is noise.
constexpr size_t mostRuns = 8'000'000;
constexpr size_t mostStrokes = 400;
constexpr double mostEdges = 100'000;

std::vector<PixelRun> pixelRunsOf(const Inks& inks) {
    const auto [columns, rows] = inks.size();
    std::vector<PixelRun> runs;
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            const int from = x;
            while (x < columns && inks.isWall(y * columns + x))
                ++x;
            if (x > from)
                runs.push_back({y, from, x});
        }
        if (runs.size() > mostRuns)
            return {};
    }
    return runs;
}

DisjointSets touching(const std::vector<PixelRun>& runs) {
    DisjointSets sets(static_cast<int>(runs.size()));
    int first = 0;
    for (int index = 0; index < std::ssize(runs); ++index) {
        const PixelRun& run = runs[index];
        while (runs[first].y < run.y - 1 || (runs[first].y < run.y && runs[first].end < run.from))
            ++first;
        for (int above = first; runs[above].y < run.y && runs[above].from <= run.end; ++above)
            sets.join(above, index);
    }
    return sets;
}

/// The length below which lies `share` of the whole, in a count of each length.
int lengthBelow(const std::vector<double>& counts, double share) {
    double left = share * std::reduce(counts.begin(), counts.end());
    int length = 0;
    while (length + 1 < std::ssize(counts) && (left -= counts[length]) >= 0)
        ++length;
    return length;
}

void measureWalls(Edges& edges, const std::vector<const Stroke*>& strokes, int columns) {
    std::vector<double> steps(columns + 1);
    std::vector<double> lengths(columns + 1);
    int widest = 0;
    for (const Stroke* stroke : strokes) {
        widest = std::max(widest, stroke->box.width());
        const PixelRun* last = nullptr;
        for (const PixelRun& run : stroke->runs) {
            ++lengths[run.end - run.from];
            // Weighing a step by its length keeps a ragged edge from counting.
            if (last != nullptr && last->y == run.y)
                steps[run.from - last->from] += run.from - last->from;
            last = &run;
        }
    }
    edges.spacing = std::max(2, std::min(lengthBelow(steps, 0.1), widest * 2 / 3));
    edges.thickness = lengthBelow(lengths, 0.3);
}

/// The same pixels are drawn every time, and in no pattern that a grid could fall in with.
bool isDrawn(Point pixel, double share) {
    std::uint32_t hash = pixel.x * 0x9E3779B1U + pixel.y * 0x85EBCA77U;
    hash = (hash ^ hash >> 15U) * 0xC2B2AE3DU;
    return hash >> 8U < share * (1U << 24U);
}

void addEdges(Edges& edges, const Inks& inks, Point pixel) {
    const auto isFloor = [&](Point at) { return inks.at(at).hue != Hue::Wall; };
    // The side of a slanting or ragged wall has small steps that face along it, with more wall close by.
    const auto clear = static_cast<int>(edges.spacing / 10);
    for (const int axis : {0, 1})
        for (const int side : {0, 1}) {
            const Point out = axis == 0 ? Point{2 * side - 1, 0} : Point{0, 2 * side - 1};
            const Point ahead = pixel + out + Point{out.x * clear, out.y * clear};
            const Point aside{out.y * clear, out.x * clear};
            if (isFloor(pixel + out) && isFloor(ahead + aside) && isFloor(ahead - aside))
                edges.places[axis][side].emplace_back(pixel.x + 0.5 + out.x / 2.0,
                                                      pixel.y + 0.5 + out.y / 2.0);
        }
}

} // namespace

std::vector<Stroke> strokesOf(const Inks& inks) {
    const std::vector<PixelRun> runs = pixelRunsOf(inks);
    DisjointSets sets = touching(runs);
    // By root: first a stroke's count of pixels, and then its number.
    std::vector<int> ofRoot(runs.size());
    for (int index = 0; index < std::ssize(runs); ++index)
        ofRoot[sets.rootOf(index)] += runs[index].end - runs[index].from;
    std::vector<int> roots;
    for (int root = 0; root < std::ssize(runs); ++root)
        if (ofRoot[root] > 2)
            roots.push_back(root);
    std::ranges::stable_sort(roots, std::greater(), [&](int root) { return ofRoot[root]; });
    std::vector<Stroke> strokes(std::min(roots.size(), mostStrokes));
    std::ranges::fill(ofRoot, -1);
    for (int number = 0; number < std::ssize(strokes); ++number)
        ofRoot[roots[number]] = number;
    for (int index = 0; index < std::ssize(runs); ++index)
        if (const int number = ofRoot[sets.rootOf(index)]; number >= 0) {
            const PixelRun& run = runs[index];
            strokes[number].runs.push_back(run);
            strokes[number].box |= QRect(run.from, run.y, run.end - run.from, 1);
        }
    // A frame has two runs in each row, however large it is.
    std::ranges::stable_sort(strokes, std::greater(), [](const Stroke& stroke) {
        const auto count = static_cast<double>(stroke.runs.size());
        return std::max(count - 2 * stroke.box.height(), 0.0) + count / 8;
    });
    return strokes;
}

Edges::Edges(const Inks& inks, const std::vector<const Stroke*>& strokes) {
    measureWalls(*this, strokes, inks.size().columns);
    double runs = 0;
    for (const Stroke* stroke : strokes)
        runs += static_cast<double>(stroke->runs.size());
    share = std::min(1.0, mostEdges / runs);
    const int columns = inks.size().columns;
    const int rows = inks.size().rows;
    const auto isInside = [&](const PixelRun& run, int x) {
        const int pixel = run.y * columns + x;
        return x > run.from && x + 1 < run.end && run.y > 0 && run.y + 1 < rows &&
               inks.isWall(pixel - columns) && inks.isWall(pixel + columns);
    };
    for (const Stroke* stroke : strokes)
        for (const PixelRun& run : stroke->runs)
            for (int x = run.from; x < run.end; ++x)
                if (!isInside(run, x) && isDrawn({x, run.y}, share))
                    addEdges(*this, inks, {x, run.y});
}

} // namespace puzzlebox::maze::scan
