#pragma once

#include "gamecore/mines/coach/deduction.h"
#include "gamecore/mines/model/lesson.h"
#include "gamecore/mines/model/position.h"

namespace puzzlebox::mines {

/// Words about a position, and the cells that they speak of.
struct Explanation {
    QString title;
    QString reason;
    QString conclusion;
    std::optional<Lesson> lesson; ///< The one that teaches this step.

    std::vector<int> ringed;     ///< Numbers.
    std::vector<int> boxed;      ///< The numbers on the other side of the argument.
    std::vector<int> shaded;     ///< Covered cells that the reason is about.
    std::vector<int> foundMines; ///< Those that the reason takes as known.
    std::vector<int> safe;       ///< What follows.
    std::vector<int> mined;

    /// The ringed and the boxed, in reading order.
    std::vector<int> numbers() const;
};

/// How the words point at cells: by the marks on a board, or as `[x, y]` where there is no board.
enum class Naming : std::uint8_t { Lit, Coordinates };

Explanation explain(const Deduction& deduction, const Position& position, Naming naming);

/// A chance as a percentage that rounds to neither 0 nor 100 unless it is certain.
QString percentText(double chance);

} // namespace puzzlebox::mines
