#include "gamecore/mines/edit/mines_drafts.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/game/mines_json.h"
#include "gamecore/mines/generate/mines_recipe.h"
#include "gamecore/mines/generate/trial.h"
#include "gamecore/mines/model/bbbv.h"
#include "gamecore/mines/solver/odds.h"

namespace puzzlebox::mines {
namespace {

void explainGuess(const Position& stuck, MinesAppraisal& found) {
    const auto odds = oddsOf(stuck);
    double least = 1;
    for (int cell = 0; odds && cell < stuck.size().cells(); ++cell) {
        if (stuck.isOpen(cell) || odds->isMine(cell))
            continue;
        least = std::min(least, odds->chances[cell]);
        if (stuck.isBesideNumber(cell))
            found.stuckAt.push_back(cell);
    }
    found.say(Appraisal::Tone::Doubtful, MinesText::tr("It needs a guess"),
              (found.stuckAt.empty()
                   ? MinesText::tr("Mines wall some cells in. The safest guess has a risk of %1.")
                   : MinesText::tr("Reasoning stops at the yellow cells. The safest guess has a risk of %1."))
                  .arg(percentText(least)));
}

} // namespace

QJsonObject LayoutDraft::toJson() const {
    return puzzleToJson(Puzzle{layout_, start_});
}

std::vector<Tool> LayoutDraft::tools() const {
    return {{Mine, MinesText::tr("Mine"), MinesText::tr("Tap or drag to lay mines, and again to lift them."),
             '1'},
            {Start, MinesText::tr("Start", "the first cell"),
             MinesText::tr("Tap the safe cell that the game begins with."), '2'}};
}

DraftPtr LayoutDraft::with(int tool, const Stroke& stroke) const {
    const std::vector<int> cells = cellsAlong(stroke);
    if (cells.empty())
        return nullptr;
    std::vector<bool> flipped(size().cells());
    std::optional<int> start = start_;
    if (tool == Start) {
        start = cells.back();
        flipped[*start] = layout_.isMine(*start);
    } else {
        for (const int cell : cells)
            flipped[cell] = layout_.isMine(cell) == layout_.isMine(cells.front());
        start = start && flipped[*start] ? std::nullopt : start;
    }
    std::vector<int> mines;
    for (int cell = 0; cell < size().cells(); ++cell)
        if (layout_.isMine(cell) != flipped[cell])
            mines.push_back(cell);
    return tool == Start && start == start_
               ? nullptr
               : std::make_shared<const LayoutDraft>(Layout(size(), mines), start);
}

std::vector<Choice> LayoutDraft::tasks() const {
    return {{"position", MinesText::tr("Set up a position")}, {clearTask, MinesText::tr("Clear")}};
}

// The position is where reasoning stops if it does, since that is what there is to study.
Result<DraftPtr> LayoutDraft::after(const QString& task, Random& /*random*/, const Job& /*job*/) const {
    if (task == clearTask)
        return std::make_shared<const LayoutDraft>(Layout(size(), {}), start_);
    constexpr int cellsForAMine = 8;
    if (layout_.mineCount() == 0 || !start_)
        return std::make_shared<const PositionDraft>(
            Position(size(), layout_.mineCount() > 0 ? layout_.mineCount()
                                                     : std::max(1, size().cells() / cellsForAMine)));
    if (Trial trial(size(), layout_.mineCount()); !trial.play(layout_, *start_))
        return std::make_shared<const PositionDraft>(trial.position(layout_));
    return std::make_shared<const PositionDraft>(positionAfterOpening(layout_, *start_));
}

AppraisalPtr LayoutDraft::appraise(const Job& /*job*/) const {
    auto found = std::make_shared<MinesAppraisal>();
    found->figures = {{MinesText::tr("Mines"), QString::number(layout_.mineCount())},
                      {MinesText::tr("3BV"), QString::number(bbbvOf(layout_))}};
    if (layout_.mineCount() == 0 || layout_.mineCount() == size().cells()) {
        found->say(Appraisal::Tone::Bad, MinesText::tr("Not a board yet"),
                   MinesText::tr("It needs at least one mine and one safe cell."));
        return found;
    }
    Puzzle puzzle{layout_, start_};
    Trial trial(size(), layout_.mineCount());
    if (!start_) {
        found->say(Appraisal::Tone::Doubtful, MinesText::tr("It needs a guess"),
                   MinesText::tr("Without a start, the first click may hit a mine."));
    } else if (const auto technique = trial.play(layout_, *start_)) {
        found->say(Appraisal::Tone::Good, MinesText::tr("No guessing needed"),
                   choiceOf(*technique).description);
        puzzle.deal = layout_.isBlank(*start_) ? Deal::NoGuess : Deal::Classic;
    } else {
        explainGuess(trial.position(layout_), *found);
    }
    found->game = std::make_shared<const MinesGame>(std::move(puzzle));
    return found;
}

QString LayoutDraft::contentOf(int cell) const {
    if (layout_.isMine(cell) || cell == start_)
        return tools()[cell == start_ ? 1 : 0].title;
    return QString::number(layout_.number(cell));
}

} // namespace puzzlebox::mines
