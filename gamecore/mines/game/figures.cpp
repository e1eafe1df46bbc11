#include "gamecore/mines/game/figures.h"

#include "gamecore/mines/game/buttons.h"

#include <utility>

namespace puzzlebox::mines {
namespace {

void countClick(Move move, Figures& figures) {
    const auto action = static_cast<Action>(move.action);
    if (action == Action::Open)
        ++figures.leftClicks;
    else
        ++(action == Action::Chord ? figures.chordClicks : figures.rightClicks);
    figures.flagless = figures.flagless && action != Action::Flag;
}

/// A click that did something is in the log as a move. One that did nothing is a release with no move after.
void countClicks(const History& history, Figures& figures) {
    const Field covered(Layout(history.game().size(), {}));
    Buttons buttons;
    std::optional<Move> unanswered;
    for (const Event& event : history.events()) {
        if (event.kind == Event::Kind::Move) {
            countClick(event.move, figures);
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
                countClick(*std::exchange(unanswered, std::nullopt), figures);
            if (!marks)
                unanswered = move;
        }
    }
    if (unanswered)
        countClick(*unanswered, figures);
}

/// The clicks that aim at no cell: a left one that ends off the board, and a right one that neither marks
/// a cell nor joins a chord.
void countStrayClicks(const History& history, Figures& figures) {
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
        figures.leftClicks +=
            alone == Pointer::Action::LeftDown && action == Pointer::Action::LeftUp && isOff ? 1 : 0;
        figures.rightClicks +=
            alone == Pointer::Action::RightDown && action == Pointer::Action::RightUp ? 1 : 0;
        held.follow(action);
        alone = held.hasOnly(action) ? action : Pointer::Action::Move;
    }
}

} // namespace

std::optional<double> Figures::bbbvPerSecond() const {
    return ms > 0 ? std::optional(1000.0 * solvedBbbv / static_cast<double>(ms)) : std::nullopt;
}

double Figures::efficiency() const {
    return 100.0 * solvedBbbv / std::max(1, leftClicks + rightClicks + chordClicks);
}

Figures figuresOf(const History& history) {
    const auto& game = history.game().as<MinesGame>();
    Figures figures{history.score(history.lastMs()).ms, game.bbbv(), game.bbbvDone()};
    countClicks(history, figures);
    countStrayClicks(history, figures);
    return figures;
}

} // namespace puzzlebox::mines
