#include "gamecore/mines/generate/pencil.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/solver/search.h"
#include "gamecore/play/recipe.h"

#include <numeric>

namespace puzzlebox::mines {
namespace {

/// Begins with every number given, and rubs out one after another while reasoning still finishes the board.
class Eraser {
public:
    Eraser(const Layout& layout, const Job& job)
        : layout_(layout), job_(job), given_(layout.size(), layout.mineCount()),
          census_(layout.size(), nodeBudget) {
        for (int cell = 0; cell < layout.size().cells(); ++cell)
            if (!layout.isMine(cell))
                given_.open(cell, layout.number(cell));
    }

    const Position& given() const { return given_; }

    /// The hardest step on the way to the end, always taking the easiest. Nothing if `limit` is not enough.
    std::optional<Technique> solve(Technique limit) {
        Reasoner reasoner(given_);
        Technique hardest = Technique::Single;
        for (reasoner.applySingles(); reasoner.unknownCount() > 0; reasoner.applySingles()) {
            const auto step = takeHarderStep(reasoner, census_, limit);
            if (!step)
                return std::nullopt;
            hardest = std::max(hardest, *step);
        }
        return hardest;
    }

    void erase(std::span<const int> cells, Technique limit, size_t most) {
        for (const int cell : cells) {
            if (most == 0 || job_.cancelled())
                return;
            if (!given_.isOpen(cell))
                continue;
            given_.cover(cell);
            if (solve(limit))
                --most;
            else
                given_.open(cell, layout_.number(cell));
        }
    }

private:
    static constexpr int nodeBudget = 20'000;

    const Layout& layout_;
    const Job& job_;
    Position given_;
    Census census_;
};

} // namespace

Result<PencilPuzzle> makePencilPuzzle(const PencilSpec& spec, Random& random, const Job& job) {
    // Rubbing out all that a search can do without would leave chains too long for a person.
    constexpr size_t erasedForASearch = 3;
    constexpr int cellBudget = 40'000;
    const Technique limit = spec.technique.value_or(Technique::Pair);
    const Technique byEye = std::min(limit, Technique::Pair);
    std::vector<int> cells(spec.size.cells());
    std::iota(cells.begin(), cells.end(), 0);
    for (int spent = 0; spent < cellBudget && !job.cancelled(); spent += spec.size.cells()) {
        random.shuffle(cells);
        const Layout layout(spec.size, std::span(cells).first(spec.mines));
        Eraser eraser(layout, job);
        if (!eraser.solve(byEye))
            continue;
        const auto numbers = std::span(cells).subspan(spec.mines);
        const auto erasable = numbers.subspan(numbers.size() * spec.sparePercent / 100);
        eraser.erase(erasable, byEye, erasable.size());
        for (const Technique search : {Technique::Chain, Technique::Count})
            if (search <= limit)
                eraser.erase(erasable, search, erasedForASearch);
        const auto needed = eraser.solve(limit);
        if (needed && needed == spec.technique.value_or(*needed) && !job.cancelled())
            return PencilPuzzle{layout, eraser.given(), *needed};
    }
    if (job.cancelled())
        return cancellation();
    return Error{MinesText::tr("No pencil puzzle of %1 with this many mines (%2) came out at this level. "
                               "About one mine in five cells works best, on a board of 5×5 or more.")
                     .arg(sizeTitle(spec.size))
                     .arg(spec.mines)};
}

} // namespace puzzlebox::mines
