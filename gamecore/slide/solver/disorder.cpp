#include "gamecore/slide/solver/disorder.h"

#include "gamecore/base/random.h"

#include <cmath>

namespace puzzlebox::slide {
namespace {

// All were tuned together on seeded boards of 5x5 to 7x7. A home's depth runs from 0 at the gap's home to 1
// in the far corner: deep tiles cost more, so that the board is finished towards the gap's home.
constexpr double perDiagonal = 1.35;
constexpr double perMisplaced = 1.4;
constexpr double perHomeDepth = 0.5;
constexpr double perFarEdge = 0.35;
constexpr double perGapStepFromHome = -0.8;
constexpr double perCrossing = 6;
constexpr double perCrossingDepth = 0.85;

// For a tile and the neighbour on one of its sides. It pushes if its way home leads to that side.
constexpr double perBesideHomeTile = 0.35;
constexpr double perPushOnHomeTile = 4;
constexpr double perStraightPushOnHomeTile = -1.7;
constexpr double perPushOnCrosser = 1.2;
constexpr double perHeadOnPush = 1.3;
constexpr double perStraightHeadOnPush = 2.3;
constexpr double perLongPushOnOpposed = 1.5;
constexpr double perLongPushOnShort = 1.35;
constexpr double perPushOnGap = -0.9;
constexpr double perHomeBesideGap = 1.5;

constexpr int gapKind = 25;
constexpr int idleKind = 26;

int inUnits(double cost) {
    return static_cast<int>(std::lround(cost * 16));
}

double when(bool holds, double cost) {
    return holds ? cost : 0;
}

/// A kind's way home, turned so that x runs in the direction `way`.
Point errandOf(int kind, int way) {
    const Point errand{kind % 5 - 2, kind / 5 - 2};
    const int sign = way % 2 == 0 ? -1 : 1;
    return way < 2 ? Point{errand.x * sign, errand.y} : Point{errand.y * sign, errand.x};
}

/// One tile's part of the cost of a pair. Its neighbour lies towards greater x.
double hindrance(Point own, Point other) {
    const bool otherIsHome = other == Point{};
    if (own.x <= 0)
        return when(own != Point{} && otherIsHome, perBesideHomeTile);
    const bool isStraight = own.y == 0;
    return when(otherIsHome,
                perBesideHomeTile + perPushOnHomeTile + when(isStraight, perStraightPushOnHomeTile)) +
           when(other.x == 0 && other.y != 0, perPushOnCrosser) +
           when(other.x < 0, perHeadOnPush + when(isStraight, perStraightHeadOnPush)) +
           when(own.x > 1 && other.x <= 0, perLongPushOnOpposed) +
           when(own.x > 1 && other.x == 1, perLongPushOnShort);
}

double pairPart(int kind, int neighbour, int way) {
    if (kind >= gapKind || neighbour == idleKind)
        return 0;
    const Point own = errandOf(kind, way);
    if (neighbour == gapKind)
        return when(own.x > 0, perPushOnGap) + when(own == Point{}, perHomeBesideGap);
    return hindrance(own, errandOf(neighbour, way));
}

int pairCost(int kind, int neighbour, int way) {
    return inUnits(pairPart(kind, neighbour, way) + pairPart(neighbour, kind, way ^ 1));
}

} // namespace

Disorder::Disorder(Size size, const Stage& stage, double power)
    : size_(size), offBoard_(size.cells()), errands_(gapCode + 1), cells_(offBoard_ + 1) {
    priceErrands(power);
    priceCells(stage);
    pricePairs();
}

void Disorder::priceErrands(double power) {
    for (int y = 1 - size_.rows; y < size_.rows; ++y) {
        for (int x = 1 - size_.columns; x < size_.columns; ++x) {
            const double cost = std::pow(std::abs(x), power) + std::pow(std::abs(y), power) +
                                perDiagonal * std::sqrt(std::abs(x * y)) +
                                when(x != 0 || y != 0, perMisplaced);
            errands_[(centre + y) * radix + centre + x] = {
                inUnits(cost), static_cast<std::int16_t>(size_.cellAt({x, y})),
                static_cast<std::uint8_t>((std::clamp(y, -2, 2) + 2) * 5 + std::clamp(x, -2, 2) + 2)};
        }
    }
    errands_[gapCode].kind = gapKind;
    errands_[idleCode].kind = idleKind;
}

void Disorder::priceCells(const Stage& stage) {
    const Point last = size_.pointOf(offBoard_ - 1);
    Point first = last;
    for (const int tile : stage.tiles)
        first = {std::min(first.x, size_.pointOf(tile - 1).x), std::min(first.y, size_.pointOf(tile - 1).y)};
    const Point span{std::max(last.x - first.x, 1), std::max(last.y - first.y, 1)};

    Random random(1);
    for (int index = 0; index < offBoard_; ++index) {
        Cell& cell = cells_[index];
        const Point point = size_.pointOf(index);
        const Point in = last - point;
        const double depth = 1.0 * (in.x + in.y) / (span.x + span.y);
        cell.point = point;
        cell.next = {point.x > 0 ? index - 1 : offBoard_, in.x > 0 ? index + 1 : offBoard_,
                     point.y > 0 ? index - size_.columns : offBoard_,
                     in.y > 0 ? index + size_.columns : offBoard_};
        cell.homeWeight = inUnits(1 + perHomeDepth * depth + when(point.x == first.x, perFarEdge) +
                                  when(point.y == first.y, perFarEdge));
        cell.gapCost = inUnits(perGapStepFromHome * (in.x + in.y));
        cell.rowCrossing = inUnits(perCrossing * (1 + perCrossingDepth * in.y / span.y));
        cell.columnCrossing = inUnits(perCrossing * (1 + perCrossingDepth * in.x / span.x));
        cell.isOpen = true;
        cell.key = random.next();
    }
    for (const int tile : stage.tiles)
        cells_[tile - 1].tileKey = random.next() | 1U;
    for (const int tile : stage.kept)
        cells_[tile - 1].isOpen = false;
}

void Disorder::pricePairs() {
    for (int way = 0; way < 4; ++way) {
        const auto overGap = [](int kind, int neighbour, int towards) {
            return pairCost(kind, neighbour, towards) - pairCost(gapKind, neighbour, towards);
        };
        for (int kind = 0; kind < kindCount; ++kind) {
            for (int other = 0; other < kindCount; ++other) {
                touching_[way][kind][other] = static_cast<std::int16_t>(overGap(kind, other, way));
                traded_[way][kind][other] =
                    static_cast<std::int16_t>(pairCost(other, gapKind, way) - overGap(other, kind, way));
            }
        }
    }
}

std::vector<Disorder::Code> Disorder::codesOf(const Board& board) const {
    std::vector<Code> codes(offBoard_ + 1, idleCode);
    for (int cell = 0; cell < offBoard_; ++cell) {
        if (const Cell& home = cells_[board.homeOf(board.tileAt(cell))]; home.tileKey != 0) {
            const Point errand = home.point - cells_[cell].point;
            codes[cell] = static_cast<Code>((centre + errand.y) * radix + centre + errand.x);
        }
    }
    codes[board.gap()] = gapCode;
    return codes;
}

std::uint64_t Disorder::hashOf(const std::vector<Code>& codes) const {
    std::uint64_t hash = 0;
    for (int cell = 0; cell < offBoard_; ++cell) {
        const Cell& home = cells_[homeOf(codes[cell], cell)];
        hash += home.tileKey * (cells_[cell].key - home.key);
    }
    return hash;
}

} // namespace puzzlebox::slide
