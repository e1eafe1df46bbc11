#include "gamecore/mines/edit/mines_drafts.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/coach/hint.h"
#include "gamecore/mines/game/mines_json.h"
#include "gamecore/mines/model/position_json.h"
#include "gamecore/mines/solver/fitting_layout.h"

namespace puzzlebox::mines {
namespace {

void explainImpossible(const Position& position, MinesAppraisal& found) {
    found.conflicts = conflictsIn(position);
    if (found.conflicts.empty())
        found.say(
            Appraisal::Tone::Bad, MinesText::tr("The mine count does not fit"),
            MinesText::tr("No way to lay %n mines gives these numbers.", nullptr, position.mineCount()));
    else
        found.say(Appraisal::Tone::Bad, MinesText::tr("The numbers conflict"),
                  MinesText::tr("The crossed numbers cannot all be right."));
}

void explainNextMove(const Position& position, const Odds& odds, MinesAppraisal& found, const Job& job) {
    const auto hint = hintFor(position, 0, job);
    if (!hint)
        return found.say(Appraisal::Tone::Bad, hint.error().message);
    // The first page only holds the answer back.
    found.proof.assign(hint->walkthrough.pages.begin() + 1, hint->walkthrough.pages.end());
    if (!odds.safe.empty())
        found.say(Appraisal::Tone::Good, MinesText::tr("There is a safe move"));
    else
        found.say(Appraisal::Tone::Doubtful, odds.exact ? MinesText::tr("Only a guess is left")
                                                        : MinesText::tr("No safe move was found"));
    found.text = odds.exact ? MinesText::tr("Each covered cell shows its chance of a mine, in percent.")
                            : MinesText::tr("This position is too tangled to count, so the odds are "
                                            "estimates. 0 and 100 are still certain.");
}

} // namespace

DraftPtr PositionDraft::withMineCount(int count) const {
    Position position = position_;
    position.setMineCount(std::clamp(count, 0, size().cells()));
    return std::make_shared<const PositionDraft>(std::move(position));
}

QJsonObject PositionDraft::toJson() const {
    return {{"game", "mines"}, {"mines", position_.mineCount()}, {"position", positionToJson(position_)}};
}

std::vector<Tool> PositionDraft::tools() const {
    const QString advice = MinesText::tr("Tap or drag over cells, or type with 0 to 8, H and F.");
    std::vector<Tool> tools{{Covered, MinesText::tr("Covered"), advice, 'H', Tool::Use::Types},
                            {Flag, MinesText::tr("Flag"), advice, 'F', Tool::Use::Types}};
    for (int number = 0; number < Covered; ++number)
        tools.push_back(
            {number, QString::number(number), advice, static_cast<char>('0' + number), Tool::Use::Types});
    return tools;
}

DraftPtr PositionDraft::with(int tool, const Stroke& stroke) const {
    const std::vector<int> cells = cellsAlong(stroke);
    Position position = position_;
    for (const int cell : cells) {
        if (tool < Covered)
            position.open(cell, tool);
        else if (tool == Flag && !position_.isFlagged(cells.front()))
            position.flag(cell);
        else if (tool == Covered || position.isFlagged(cell))
            position.cover(cell);
    }
    return position == position_ ? nullptr : std::make_shared<const PositionDraft>(std::move(position));
}

std::vector<Choice> PositionDraft::tasks() const {
    return {{"layout", MinesText::tr("Lay mines")}, {clearTask, MinesText::tr("Clear")}};
}

Result<DraftPtr> PositionDraft::after(const QString& task, Random& random, const Job& /*job*/) const {
    if (task == clearTask)
        return std::make_shared<const PositionDraft>(Position(size(), position_.mineCount()));
    auto layout = fittingLayout(position_, random);
    if (!layout)
        return layout.error();
    std::optional<int> start;
    for (int cell = 0; cell < size().cells(); ++cell)
        if (position_.isOpen(cell) && (!start || position_.number(cell) < position_.number(*start)))
            start = cell;
    return std::make_shared<const LayoutDraft>(*std::move(layout), start);
}

AppraisalPtr PositionDraft::appraise(const Job& job) const {
    auto found = std::make_shared<MinesAppraisal>();
    const auto odds = oddsOf(position_);
    if (!odds) {
        explainImpossible(position_, *found);
        return found;
    }
    found->chances = odds->chances;
    found->figures = {{MinesText::tr("Safe"), QString::number(odds->safe.size())},
                      {MinesText::tr("Sure mines"), QString::number(odds->mined.size())}};
    explainNextMove(position_, *odds, *found, job);
    if (auto game = job.cancelled() ? Error() : puzzleFromJson(toJson()))
        found->game = *std::move(game);
    else
        found->say(Appraisal::Tone::Bad, MinesText::tr("This board cannot be played"), game.error().message);
    return found;
}

QString PositionDraft::contentOf(int cell) const {
    if (position_.isOpen(cell))
        return QString::number(position_.number(cell));
    return position_.isFlagged(cell) ? MinesText::tr("Flag") : MinesText::tr("Covered");
}

} // namespace puzzlebox::mines
