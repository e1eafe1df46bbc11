#include "gamecore/mines/game/figures.h"

#include "gamecore/mines/game/buttons.h"

#include <cmath>

namespace puzzlebox::mines {
namespace {

double toDecimals(double figure, int decimals) {
    const double scale = std::pow(10, decimals);
    return std::round(figure * scale) / scale;
}

void countClick(Action action, Figures& figures) {
    if (action == Action::Open)
        ++figures.leftClicks;
    else
        ++(action == Action::Chord ? figures.chordClicks : figures.rightClicks);
}

/// A click that did something is in the log as a move. One that did nothing is a release with no move after.
void addUnansweredClicks(const History& history, std::vector<WastedClick>& wasted) {
    const Field covered(Layout(history.game().size(), {}));
    Buttons buttons;
    std::optional<WastedClick> unanswered;
    for (size_t index = 0; index < history.events().size(); ++index) {
        const Event& event = history.events()[index];
        if (event.kind == Event::Kind::Move && unanswered && unanswered->cell == event.move.cell)
            unanswered.reset();
        if (event.kind != Event::Kind::Pointer)
            continue;
        const auto move =
            buttons.handle(event.pointer.action, event.pointer.cellIn(covered.size()), covered, {});
        if (!move)
            continue;
        // A right press marks its cell at once, and that move is no answer to an earlier release there.
        const bool marks = event.pointer.action == Pointer::Action::RightDown;
        if (unanswered && (!marks || unanswered->cell == move->cell))
            wasted.push_back(*std::exchange(unanswered, std::nullopt));
        if (!marks)
            unanswered = {index, move->cell, static_cast<Action>(move->action)};
    }
    if (unanswered)
        wasted.push_back(*unanswered);
}

/// The clicks that aim at no cell: a left one that ends off the board, and a right one that neither marks
/// a cell nor joins a chord.
void addStrayClicks(const History& history, std::vector<WastedClick>& wasted) {
    // The press of the one button that is down, while it has done nothing. Otherwise Move.
    Pointer::Action alone = Pointer::Action::Move;
    HeldButtons held;
    for (size_t index = 0; index < history.events().size(); ++index) {
        const Event& event = history.events()[index];
        const Pointer::Action action = event.pointer.action;
        if (event.kind == Event::Kind::Move)
            alone = Pointer::Action::Move;
        if (event.kind != Event::Kind::Pointer || action == Pointer::Action::Move)
            continue;
        const int cell = event.pointer.cellIn(history.game().size());
        if (alone == Pointer::Action::LeftDown && action == Pointer::Action::LeftUp && cell < 0)
            wasted.push_back({index, cell, Action::Open});
        if (alone == Pointer::Action::RightDown && action == Pointer::Action::RightUp)
            wasted.push_back({index, cell, Action::Flag});
        held.follow(action);
        alone = held.hasOnly(action) ? action : Pointer::Action::Move;
    }
}

} // namespace

std::optional<double> Figures::bbbvPerSecond() const {
    if (ms <= 0)
        return std::nullopt;
    return toDecimals(1000.0 * solvedBbbv / static_cast<double>(ms), speedDecimals);
}

double Figures::efficiency() const {
    return toDecimals(100.0 * solvedBbbv / std::max(1, leftClicks + rightClicks + chordClicks),
                      efficiencyDecimals);
}

std::vector<WastedClick> wastedClicksOf(const History& history) {
    std::vector<WastedClick> wasted;
    addUnansweredClicks(history, wasted);
    addStrayClicks(history, wasted);
    std::ranges::sort(wasted, {}, &WastedClick::event);
    return wasted;
}

Figures figuresOf(const History& history) {
    const auto& game = history.game().as<MinesGame>();
    Figures figures{history.playedMs(history.lastMs()), game.bbbv(), game.bbbvDone()};
    for (const Event& event : history.events()) {
        if (event.kind != Event::Kind::Move)
            continue;
        const auto action = static_cast<Action>(event.move.action);
        countClick(action, figures);
        figures.flagless = figures.flagless && action != Action::Flag;
    }
    for (const WastedClick& click : wastedClicksOf(history))
        countClick(click.action, figures);
    return figures;
}

Figures scoredFiguresOf(const History& history) {
    if (history.scoredEvents() == history.events().size())
        return figuresOf(history);
    return figuresOf(history.replayed(history.scoredEvents()));
}

} // namespace puzzlebox::mines
