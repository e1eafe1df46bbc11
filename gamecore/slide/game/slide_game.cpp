#include "gamecore/slide/game/slide_game.h"

#include "gamecore/slide/model/slide_json.h"

namespace puzzlebox::slide {

SlideGame::SlideGame(const Board& start, QString picture)
    : start_(start), board_(start), picture_(std::move(picture)) {}

QJsonObject SlideGame::puzzle() const {
    return {{"game", "slide"}, {"tiles", tilesToJson(start_)}, {"picture", picture_}};
}

std::optional<Change> SlideGame::play(Move move) {
    if (move != pushOf(move.cell) || board_.runFrom(move.cell).empty() || status() != Status::Playing)
        return std::nullopt;
    earlierGaps_.push_back(board_.gap());
    return push(move.cell);
}

Change SlideGame::takeBack() {
    if (earlierGaps_.empty())
        return {};
    const int gap = earlierGaps_.back();
    earlierGaps_.pop_back();
    return {push(gap).cells};
}

Change SlideGame::push(int cell) {
    Change change{.cells = board_.runFrom(cell), .cue = Cue::Tile};
    change.steps = static_cast<int>(change.cells.size());
    change.cells.push_back(board_.gap());
    board_.push(cell);
    return change;
}

} // namespace puzzlebox::slide
