#include "gamecore/slide/coach/review.h"

#include "gamecore/base/text.h"
#include "gamecore/slide/coach/detours.h"
#include "gamecore/slide/game/slide_game.h"

namespace puzzlebox::slide {
namespace {

constexpr std::int64_t nodesWithTables = 100'000'000;
constexpr std::int64_t nodesWithoutTables = 20'000'000;

} // namespace

std::vector<Remark> reviewOf(const History& history, ShortestSolver& solver, const Job& job) {
    History again = history.replayed(0);
    const auto& game = again.game().as<SlideGame>();
    Board board = game.start();
    Steps steps;
    std::vector<std::size_t> eventOfStep;
    for (std::size_t event = 0; event < history.events().size(); ++event) {
        again.append(history.events()[event]);
        for (const int cell : board.runFrom(game.board().gap())) {
            board.push(cell);
            steps.push_back(cell);
            eventOfStep.push_back(event);
        }
    }

    const bool hasTables = board.size().cells() <= ShortestSolver::mostCells;
    Budget budget(hasTables ? nodesWithTables : nodesWithoutTables, job);
    const Detours detours = detoursOf(game.start(), steps, solver, budget);
    std::vector<Remark> remarks;
    for (int step = 0; step < std::ssize(steps); ++step) {
        const std::size_t event = eventOfStep[step];
        const bool isNew = remarks.empty() || remarks.back().event != event;
        if (detours.ledAway[step] && isNew && history.events()[event].kind != Event::Kind::Undo)
            remarks.push_back(
                {event, step >= detours.exactFrom
                            ? SlideText::tr("This step led away from the goal.")
                            : SlideText::tr("This step led nowhere: the board came back to where it was.")});
    }
    return remarks;
}

} // namespace puzzlebox::slide
