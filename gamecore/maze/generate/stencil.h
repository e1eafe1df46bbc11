#pragma once

#include "gamecore/base/job.h"
#include "gamecore/base/result.h"
#include "gamecore/maze/model/maze.h"

namespace puzzlebox::maze {

/// A mask as a plain bitmap. The maze takes the shape of its dark part.
struct Stencil {
    static constexpr int largestSide = 1024;

    Size size;
    std::vector<bool> dark;

    /// As a recipe holds it: the size, a colon and the bits.
    QString toText() const;
    /// Refuses one with nothing dark.
    static Result<Stencil> fromText(const QString& text);
};

/// The uncarved cells of a stencil's shape, as large as fits in `size`, with separate pieces bridged.
/// The answer to a cancelled job means nothing.
Result<Maze> cutOut(const Stencil& stencil, Shape shape, Size size, const Job& job);

} // namespace puzzlebox::maze
