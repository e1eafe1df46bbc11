#pragma once

#include "gamecore/base/grid.h"
#include "gamecore/base/job.h"
#include "gamecore/base/result.h"

#include <QJsonObject>
#include <cstdint>
#include <memory>
#include <optional>
#include <typeinfo>
#include <vector>

namespace puzzlebox {

enum class Status : std::uint8_t { Playing, Won, Lost };

/// One thing that a player does to a board.
struct Move {
    int action = 0; ///< An index into the rulebook's `actions()`. Stored, so never renumbered.
    int cell = 0;

    friend bool operator==(Move, Move) = default;
};

/// What happened, in a word. Where several things happen at once, the one that is last here stands for all.
enum class Cue : std::uint8_t {
    None,
    Bump,
    Undo,
    Step,
    Tile,
    Unflag,
    Flag,
    Open,
    Flood,
    Door,
    Key,
    Star,
    Caught,
    Loss,
    Win
};

/// What a move, or taking one back, did.
struct Change {
    std::vector<int> cells; ///< Every cell that now looks different.
    int steps = 0;
    Cue cue = Cue::None; ///< A game names its own moves. `History` names an undo and the end.
};

/// What a view can show that the player has not worked out.
enum class Help : std::uint8_t {
    Hint,     ///< The next move, or the way to it.
    Odds,     ///< How likely each move is to lose.
    Overview, ///< The whole puzzle, without its solution.
    Solution,
    Review ///< The game so far, while its clock stands still.
};

class Game;
using GamePtr = std::unique_ptr<Game>;

/// Makes the finished puzzle for a board that waited for its first move. It may run on any thread.
using Dealer = std::function<Result<GamePtr>(const Job&)>;

/// A puzzle and the moves that stand on it. The same moves always give the same board.
class Game {
public:
    virtual ~Game() = default;

    /// The puzzle before any move, as `new` prints it and the rulebook's `load` reads it.
    virtual QJsonObject puzzle() const = 0;
    /// The same puzzle with no move made.
    virtual GamePtr restarted() const = 0;
    /// The same puzzle with the same moves.
    virtual GamePtr copy() const = 0;
    virtual Size size() const = 0;
    virtual Status status() const = 0;

    /// Takes any Move. One that is illegal, idle or comes after the end changes nothing and returns nothing.
    virtual std::optional<Change> play(Move move) = 0;
    /// Reverses the last move that stands, in time that does not grow with the game's length.
    /// With none, it changes nothing.
    virtual Change takeBack() = 0;

    /// Not empty where `move` cannot be played until the puzzle has been dealt around it.
    virtual Dealer dealerFor(Move /*move*/) const { return {}; }

    /// False while the board shows nothing to think about, so that moves do not start the clock.
    virtual bool hasBegun() const { return true; }

    /// Whether that would tell the player of this board anything, if it is not won yet.
    virtual bool isHelpedBy(Help /*help*/) const { return true; }

    /// This game as its own, final class. Asking for another game's throws `std::bad_cast`.
    template <typename OwnGame>
    const OwnGame& as() const {
        if (typeid(*this) != typeid(OwnGame))
            throw std::bad_cast();
        return static_cast<const OwnGame&>(*this);
    }
};

} // namespace puzzlebox
