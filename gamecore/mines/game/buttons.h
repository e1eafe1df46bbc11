#pragma once

#include "gamecore/mines/game/mines_game.h"
#include "gamecore/play/event.h"

namespace puzzlebox::mines {

struct ButtonSettings {
    bool questionMarks = false;
    bool clickChords = false; ///< A left click on a number chords.
    bool flagMode = false;    ///< A left click on a covered cell marks it.
};

/// The move that gives a covered cell its next mark.
Move nextMark(const Field& field, int cell, bool questionMarks);

/// Turns presses and releases into moves, as Minesweeper players expect.
class Buttons {
public:
    /// `cell` is under the pointer, or -1 off the board, where nothing happens.
    std::optional<Move> handle(Pointer::Action action, int cell, const Field& field,
                               const ButtonSettings& settings);

    /// The covered cells that look pressed while the pointer is on `cell`.
    std::vector<int> pressedCells(int cell, const Field& field, const ButtonSettings& settings) const;
    bool isAnyDown() const { return left_ || right_ || middle_; }

private:
    /// What the next release will do. It does it once, however many buttons are still down.
    enum class Armed : std::uint8_t { Nothing, Click, Chord };

    std::optional<Move> release(bool isLeft, int cell, const Field& field, const ButtonSettings& settings);

    bool left_ = false;
    bool right_ = false;
    bool middle_ = false;
    Armed armed_ = Armed::Nothing;
};

} // namespace puzzlebox::mines
