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

/// Whether a button goes down.
constexpr bool isPress(Pointer::Action action) {
    using enum Pointer::Action;
    return action == LeftDown || action == RightDown || action == MiddleDown;
}

/// Which mouse buttons are down, going by the presses and releases so far.
class HeldButtons {
public:
    void follow(Pointer::Action action) {
        held_ = isPress(action) ? held_ | buttonOf(action) : held_ & ~buttonOf(action);
    }

    bool isEmpty() const { return held_ == 0; }
    /// Whether the button that `action` presses or releases is down.
    bool has(Pointer::Action action) const { return (held_ & buttonOf(action)) != 0; }
    bool hasOnly(Pointer::Action action) const { return has(action) && held_ == buttonOf(action); }

private:
    static constexpr unsigned buttonOf(Pointer::Action action) {
        return action == Pointer::Action::Move ? 0 : 1U << (static_cast<unsigned>(action) - 1) / 2;
    }

    unsigned held_ = 0;
};

/// Turns presses and releases into moves, as Minesweeper players expect.
class Buttons {
public:
    /// `cell` is under the pointer, or -1 off the board, where nothing happens.
    std::optional<Move> handle(Pointer::Action action, int cell, const Field& field,
                               const ButtonSettings& settings);

    /// The covered cells that look pressed while the pointer is on `cell`.
    std::vector<int> pressedCells(int cell, const Field& field, const ButtonSettings& settings) const;
    bool isAnyDown() const { return !held_.isEmpty(); }

private:
    /// What the next release will do. It does it once, however many buttons are still down.
    enum class Armed : std::uint8_t { Nothing, Click, Chord };

    std::optional<Move> release(bool isLeft, int cell, const Field& field, const ButtonSettings& settings);

    HeldButtons held_;
    Armed armed_ = Armed::Nothing;
};

} // namespace puzzlebox::mines
