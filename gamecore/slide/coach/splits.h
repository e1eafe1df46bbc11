#pragma once

#include "gamecore/play/history.h"
#include "gamecore/play/rulebook.h"
#include "gamecore/slide/solver/method.h"
#include "gamecore/slide/solver/stage.h"

namespace puzzlebox::slide {

/// A row, a fringe, or all that is left after the last of them.
struct NamedStage {
    Choice name;
    Stage stage;
};

/// In the order in which they are finished. Together they hold every tile.
std::vector<NamedStage> stagesOf(Size size, Method method);
/// The names of the stages of every board.
std::vector<Choice> stageNames();

/// One stage as it was played. It ends when its tiles and all earlier ones are first home together.
struct Split : NamedStage {
    Board from;
    size_t firstEvent = 0;
    Steps way; ///< All that the tiles did, undo and redo included.
    std::int64_t ms = 0;
    int steps = 0; ///< As the score counts them.
    bool isFinished = false;
};

struct Splits {
    Method method = Method::Rows;
    /// Up to the stage in which the game stands. Their times and steps add up to the score's.
    std::vector<Split> stages;
};

/// By fringes if the first fringe was finished before the second row, and otherwise by rows.
/// `ms` is the game's clock, which counts only while the game is not won.
Splits splitsOf(const History& history, std::int64_t ms);

} // namespace puzzlebox::slide
