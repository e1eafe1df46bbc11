#pragma once

#include "gamecore/play/game.h"

namespace puzzlebox {

/// What the mouse did, and where on the board. The enumerators' values are stored.
struct Pointer {
    enum class Action : std::uint8_t { Move, LeftDown, LeftUp, RightDown, RightUp, MiddleDown, MiddleUp };
    static constexpr int unitsPerCell = 100;

    Action action = Action::Move;
    Point at; ///< From the board's top left corner; it may lie outside the board.

    /// The cell under the pointer, or -1.
    int cellIn(Size size) const {
        const Point cell{at.x / unitsPerCell, at.y / unitsPerCell};
        return at.x >= 0 && at.y >= 0 && size.contains(cell) ? size.cellAt(cell) : -1;
    }

    friend bool operator==(Pointer, Pointer) = default;
};

/// One entry in a game's log. The enumerators' values are stored.
struct Event {
    enum class Kind : std::uint8_t { Move, Undo, Redo, Assist, Pointer };

    Kind kind = Kind::Move;
    std::int64_t ms = 0; ///< The game's clock.
    Move move;           ///< Only for Kind::Move.
    Pointer pointer;     ///< Only for Kind::Pointer.

    bool changesBoard() const { return kind == Kind::Move || kind == Kind::Undo || kind == Kind::Redo; }

    friend bool operator==(const Event&, const Event&) = default;
};

} // namespace puzzlebox
