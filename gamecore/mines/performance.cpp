#include "gamecore/mines/performance.h"

#include "gamecore/mines/buttons.h"

namespace puzzlebox::mines {
namespace {

void countClick(Move move, Performance& performance) {
    const auto action = static_cast<Action>(move.action);
    if (action == Action::Open)
        ++performance.leftClicks;
    else
        ++(action == Action::Chord ? performance.chordClicks : performance.rightClicks);
    performance.flagless = performance.flagless && action != Action::Flag;
}

/// A click that did something is in the log as a move. One that did nothing is a release with no move after.
void countClicks(const History& history, Performance& performance) {
    const Field covered(Layout(history.game().size(), {}));
    Buttons buttons;
    std::optional<Move> unanswered;
    for (const Event& event : history.events()) {
        if (event.kind == Event::Kind::Move) {
            countClick(event.move, performance);
            if (unanswered && unanswered->cell == event.move.cell)
                unanswered.reset();
        } else if (event.kind == Event::Kind::Pointer) {
            const auto move =
                buttons.handle(event.pointer.action, event.pointer.cellIn(covered.size()), covered, {});
            if (!move || event.pointer.action == Pointer::Action::RightDown)
                continue;
            if (unanswered)
                countClick(*unanswered, performance);
            unanswered = move;
        }
    }
    if (unanswered)
        countClick(*unanswered, performance);
}

} // namespace

std::optional<double> Performance::bbbvPerSecond() const {
    return ms > 0 ? std::optional(1000.0 * solvedBbbv / static_cast<double>(ms)) : std::nullopt;
}

double Performance::efficiency() const {
    return 100.0 * solvedBbbv / std::max(1, leftClicks + rightClicks + chordClicks);
}

Performance performanceOf(const History& history) {
    const auto& game = static_cast<const MinesGame&>(history.game());
    Performance performance{history.tally(history.lastMs()).ms, game.bbbv(), game.bbbvDone()};
    countClicks(history, performance);
    return performance;
}

} // namespace puzzlebox::mines
