#include "gamecore/mines/performance.h"

#include "gamecore/mines/buttons.h"
#include "gamecore/mines/held_buttons.h"

#include <utility>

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
            if (!move)
                continue;
            // A right press marks its cell at once, and that move is no answer to an earlier release there.
            const bool marks = event.pointer.action == Pointer::Action::RightDown;
            if (unanswered && (!marks || unanswered->cell == move->cell))
                countClick(*std::exchange(unanswered, std::nullopt), performance);
            if (!marks)
                unanswered = move;
        }
    }
    if (unanswered)
        countClick(*unanswered, performance);
}

/// The clicks that aim at no cell: a left one that ends off the board, and a right one that neither marks
/// a cell nor joins a chord.
void countStrayClicks(const History& history, Performance& performance) {
    // The press of the one button that is down, while it has done nothing. Otherwise Move.
    Pointer::Action alone = Pointer::Action::Move;
    HeldButtons held;
    for (const Event& event : history.events()) {
        const Pointer::Action action = event.pointer.action;
        if (event.kind == Event::Kind::Move)
            alone = Pointer::Action::Move;
        if (event.kind != Event::Kind::Pointer || action == Pointer::Action::Move)
            continue;
        const bool isOff = event.pointer.cellIn(history.game().size()) < 0;
        performance.leftClicks +=
            alone == Pointer::Action::LeftDown && action == Pointer::Action::LeftUp && isOff ? 1 : 0;
        performance.rightClicks +=
            alone == Pointer::Action::RightDown && action == Pointer::Action::RightUp ? 1 : 0;
        held.follow(action);
        alone = held.hasOnly(action) ? action : Pointer::Action::Move;
    }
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
    countStrayClicks(history, performance);
    return performance;
}

} // namespace puzzlebox::mines
