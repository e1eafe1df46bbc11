#include "gamecore/mines/formats/screenshot/board.h"

#include "gamecore/mines/formats/screenshot/kinds.h"

#include <map>
#include <numeric>

namespace puzzlebox::mines::screenshot {
namespace {

constexpr int fewestCellsASide = 4;

/// The tiles of a lattice, each looked at when it is first needed.
class Tiles {
public:
    Tiles(const Bitmap& picture, const Lattice& lattice) : picture_(picture), lattice_(lattice) {}

    std::vector<Tile> in(const QRect& cells, int step = 1) {
        const Size size{cells.width(), cells.height()};
        std::vector<Tile> tiles;
        for (int cell = 0; cell < size.cells(); cell += step) {
            const Point at = size.pointOf(cell) + Point{cells.x(), cells.y()};
            const auto [known, isNew] = known_.try_emplace(lattice_.size().cellAt(at));
            if (isNew)
                known->second = tileAt(picture_, lattice_.pixelsOf(at), usualFaces_);
            tiles.push_back(known->second);
        }
        return tiles;
    }

    void learnFaces(const std::vector<Tile>& sample) {
        constexpr size_t most = 4;
        for (const Tile& tile : sample) {
            const auto isSame = [&](Colour face) { return (face - tile.ground.face).length() < 15; };
            if (!tile.shape && usualFaces_.size() < most && std::ranges::none_of(usualFaces_, isSame))
                usualFaces_.push_back(tile.ground.face);
        }
        std::erase_if(known_, [](const auto& known) { return known.second.shape.has_value(); });
    }

private:
    const Bitmap& picture_;
    const Lattice& lattice_;
    std::map<int, Tile> known_;
    std::vector<Colour> usualFaces_;
};

/// A few cells are enough to turn away a large pattern.
bool isClutter(const std::vector<Tile>& sample) {
    size_t unclear = 0;
    for (const Kind& kind : kindsOf(sample))
        unclear += kind.isClear() ? 0 : kind.cells.size();
    return 3 * unclear > sample.size();
}

bool isAlike(const Tile& a, const Tile& b) {
    return a.ground.distanceTo(b.ground) < 15;
}

bool isAmong(const Tile& tile, const std::vector<Tile>& others) {
    return std::ranges::any_of(others, [&](const Tile& other) { return isAlike(tile, other); });
}

bool hasFaceOf(const Tile& tile, const std::vector<Tile>& others, float within = 15) {
    return std::ranges::any_of(
        others, [&](const Tile& other) { return (other.ground.face - tile.ground.face).length() < within; });
}

bool isLowNumber(const Kind& kind) {
    return kind.symbol <= 3 && kind.isClear() && kind.look.height > 0.3F;
}

/// Whether most of these cells show all their sides.
bool isRuled(const QRect& cells, const Lattice& lattice) {
    int ruled = 0;
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            ruled += lattice.sides[lattice.size().cellAt({x, y})] == 4;
    return 3 * ruled > 2 * cells.width() * cells.height();
}

bool isBlankLike(const std::vector<Tile>& line, const std::vector<Tile>& edge) {
    float lighter = 0;
    for (size_t cell = 0; cell < line.size(); ++cell)
        lighter += (line[cell].ground.face.light - edge[cell].ground.face.light) / line.size();
    return std::abs(lighter) < 3 && std::ranges::equal(line, edge, isAlike) && kindsOf(line).empty();
}

/// Whether a line beside a board's `edge` has its numbers, and is not a row of counters.
bool hasNumbersOf(const std::vector<Tile>& line, const std::vector<Tile>& edge,
                  const std::vector<Tile>& sample) {
    std::vector<Tile> numbers;
    for (const Kind& kind : kindsOf(line))
        if (isLowNumber(kind))
            numbers.push_back(kind.look);
    return !numbers.empty() && std::ranges::equal(line, edge, [&](const Tile& tile, const Tile& inside) {
        // A blank cell never touches a covered one. A red flag may spoil the look of its ground.
        return isAmong(tile, numbers) ? tile.shape || hasFaceOf(inside, numbers)
                                      : hasFaceOf(tile, sample) || tile.ink.red > 20;
    });
}

constexpr std::array ways{QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)};

QRect edgeOf(const QRect& board, QPoint way) {
    return board & board.translated(way.x() * (board.width() - 1), way.y() * (board.height() - 1));
}

/// Counters and buttons may happen to keep time with the cells.
QRect withoutCounters(QRect board, const Lattice& lattice, Tiles& tiles) {
    for (const QPoint way : ways) {
        const QRect edge = edgeOf(board, way);
        const QRect rest = board & board.translated(-way);
        if (rest.isEmpty() || isRuled(edge, lattice))
            continue;
        const std::vector<Tile> line = tiles.in(edge);
        const std::vector<Tile> inside = tiles.in(edgeOf(rest, way));
        const auto isForeign = [&](const Tile& tile) { return !hasFaceOf(tile, inside, 6); };
        const std::vector<Kind> kinds = kindsOf(line);
        if (!kinds.empty() && std::ranges::none_of(kinds, isLowNumber) &&
            4 * std::ranges::count_if(line, isForeign) > std::ssize(line))
            board = rest;
    }
    return board;
}

QRect grown(QRect board, const Lattice& lattice, Tiles& tiles, const std::vector<Tile>& sample) {
    const QRect all(0, 0, lattice.size().columns, lattice.size().rows);
    for (QRect before; before != board && std::max(board.width(), board.height()) <= mostCellsASide;) {
        before = board;
        for (const QPoint way : ways) {
            const QRect edge = edgeOf(board, way);
            const QRect line = edge.translated(way);
            // Where blank cells show their sides, what shows none is the margin.
            if (all.contains(line) &&
                (hasNumbersOf(tiles.in(line), tiles.in(edge), sample) ||
                 (!isRuled(edge, lattice) && isBlankLike(tiles.in(line), tiles.in(edge)))))
                board |= line;
        }
    }
    return board;
}

} // namespace

std::optional<Board> boardIn(const Bitmap& picture, const Lattice& lattice) {
    constexpr int sampleSize = 100;
    Tiles tiles(picture, lattice);
    int step = 1 + lattice.board.width() * lattice.board.height() / sampleSize;
    while (std::gcd(step, lattice.board.width()) > 1)
        ++step;
    tiles.learnFaces(tiles.in(lattice.board, step));
    const std::vector<Tile> sample = tiles.in(lattice.board, step);
    if (isClutter(sample))
        return std::nullopt;
    const QRect cells = grown(withoutCounters(lattice.board, lattice, tiles), lattice, tiles, sample);
    if (std::min(cells.width(), cells.height()) < fewestCellsASide)
        return std::nullopt;
    return Board{{cells.width(), cells.height()},
                 lattice.pixelsOf({cells.left(), cells.top()}) |
                     lattice.pixelsOf({cells.right(), cells.bottom()}),
                 std::max(cells.width(), cells.height()) > mostCellsASide ? sample : tiles.in(cells)};
}

} // namespace puzzlebox::mines::screenshot
