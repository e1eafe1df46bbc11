#include "gamecore/slide/edit/slide_draft.h"

#include "gamecore/base/text.h"
#include "gamecore/slide/game/slide_game.h"
#include "gamecore/slide/generate/shuffle.h"
#include "gamecore/slide/model/picture.h"
#include "gamecore/slide/model/slide_json.h"
#include "gamecore/slide/solver/quick_solver.h"

namespace puzzlebox::slide {
namespace {

constexpr auto mendTask = "mend";

} // namespace

Result<DraftPtr> SlideDraft::fromJson(const QJsonObject& json) {
    auto board = tilesFromJson(json["tiles"]);
    const QString picture = json["picture"].toString(plainNumbers);
    if (const auto done = board ? checkPicture(picture) : board.error(); !done)
        return done.error();
    return std::make_shared<const SlideDraft>(*std::move(board), picture);
}

QJsonObject SlideDraft::toJson() const {
    return SlideGame(board_, picture_).puzzle();
}

std::vector<Tool> SlideDraft::tools() const {
    return {{0, SlideText::tr("Swap"), SlideText::tr("Drag a tile onto another, or tap two, to swap them."),
             '1', Tool::Use::Pairs}};
}

DraftPtr SlideDraft::withSwapped(int tile, int other) const {
    std::vector<int> tiles = board_.tiles();
    std::iter_swap(std::ranges::find(tiles, tile), std::ranges::find(tiles, other));
    return std::make_shared<const SlideDraft>(Board(size(), std::move(tiles)), picture_);
}

DraftPtr SlideDraft::with(int /*tool*/, const Stroke& stroke) const {
    const std::vector<int> cells = cellsAlong(stroke);
    if (cells.empty() || cells.front() == cells.back())
        return nullptr;
    return withSwapped(board_.tileAt(cells.front()), board_.tileAt(cells.back()));
}

std::vector<Choice> SlideDraft::tasks() const {
    return {board_.isSolvable() ? Choice{"shuffle", SlideText::tr("Shuffle")}
                                : Choice{mendTask, SlideText::tr("Make it solvable")},
            {clearTask, SlideText::tr("Put in order")}};
}

Result<DraftPtr> SlideDraft::after(const QString& task, Random& random, const Job& /*job*/) const {
    if (task == mendTask) {
        const auto [tile, other] = bestSwap(board_);
        return withSwapped(tile, other);
    }
    return std::make_shared<const SlideDraft>(task == clearTask ? Board(size()) : shuffled(size(), random),
                                              picture_);
}

AppraisalPtr SlideDraft::appraise(const Job& job) const {
    auto found = std::make_shared<Appraisal>();
    if (!board_.isSolvable()) {
        const auto [tile, other] = bestSwap(board_);
        found->say(
            Appraisal::Tone::Bad, SlideText::tr("It cannot be solved"),
            SlideText::tr(
                "No sliding puts these tiles in order with the gap last. Swap any two, such as %1 and %2.")
                .arg(tile)
                .arg(other));
        return found;
    }
    found->game = std::make_shared<const SlideGame>(board_, picture_);
    if (board_.isSolved()) {
        found->say(Appraisal::Tone::Bad, SlideText::tr("It is solved already"),
                   SlideText::tr("Swap some tiles to make a puzzle."));
        return found;
    }
    const Solution solution = quickSolution(board_, job);
    const auto steps = static_cast<int>(solution.steps.size());
    found->say(Appraisal::Tone::Good, SlideText::tr("It can be solved"),
               solution.isShortest ? SlideText::tr("The shortest way takes %n steps.", nullptr, steps)
                                   : SlideText::tr("The best way found takes %n steps.", nullptr, steps));
    return found;
}

QString SlideDraft::contentOf(int cell) const {
    return cell == board_.gap() ? SlideText::tr("Gap") : QString::number(board_.tileAt(cell));
}

} // namespace puzzlebox::slide
