#pragma once

#include "gamecore/base/job.h"
#include "gamecore/base/result.h"
#include "gamecore/maze/model/maze.h"

#include <QBitArray>
#include <QRect>

namespace puzzlebox::maze {

/// A mask as a plain bitmap. The maze takes the shape of its dark part.
struct Stencil {
    static constexpr int largestSide = 1024;

    Size size;
    QBitArray dark;

    /// Dark wherever `isDarkAt(x, y)`.
    template <typename IsDarkAt>
    static Stencil of(Size size, IsDarkAt isDarkAt) {
        QBitArray dark(size.cells());
        for (int y = 0; y < size.rows; ++y)
            for (int x = 0; x < size.columns; ++x)
                dark.setBit(size.cellAt({x, y}), isDarkAt(x, y));
        return {size, dark};
    }

    /// All around it is light.
    bool isDark(Point pixel) const { return size.contains(pixel) && dark.testBit(size.cellAt(pixel)); }
    /// The smallest box around the dark pixels.
    QRect darkBox() const;

    /// As a recipe holds it: the size, a colon and the bits.
    QString toText() const;
    /// Refuses one with nothing dark.
    static Result<Stencil> fromText(const QString& text);
};

/// Keeps more cells of `whole`, by the shortest ways, until those kept are in one piece.
void bridgePieces(const Maze& whole, std::vector<bool>& kept, const Job& job);

/// The uncarved cells of a stencil's shape, as large as fits in `size`, with separate pieces bridged.
/// The answer to a cancelled job means nothing.
Result<Maze> cutOut(const Stencil& stencil, Shape shape, Size size, const Job& job);

} // namespace puzzlebox::maze
