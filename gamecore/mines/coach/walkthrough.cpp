#include "gamecore/mines/coach/walkthrough.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/coach/demand.h"

namespace puzzlebox::mines {
namespace {

constexpr size_t mostStepsWalked = 3;

void addCells(std::vector<int>& cells, const std::vector<int>& more) {
    std::vector<int> all;
    std::ranges::set_union(cells, more, std::back_inserter(all));
    cells = std::move(all);
}

QString headingOf(const Deduction& step) {
    switch (step.pattern) {
    case Pattern::OneOne:
    case Pattern::OneTwo: return HintText::tr("The %1 pattern").arg(titleOf(step.pattern));
    case Pattern::OneTwoOne:
    case Pattern::OneTwoTwoOne:
        return (step.mine ? HintText::tr("Half of a %1") : HintText::tr("The %1 pattern"))
            .arg(titleOf(step.pattern));
    default: return titleOf(step.pattern);
    }
}

} // namespace

Walkthrough walkThrough(const Proof& proof, const Position& position) {
    std::vector<const Deduction*> walked;
    std::vector<int> leanedOn;
    for (auto step = proof.steps.rbegin(); step != proof.steps.rend() && walked.size() < mostStepsWalked;
         ++step)
        if (walked.empty() ||
            (step->pattern != Pattern::Single && walked.front()->pattern != Pattern::Count)) {
            walked.push_back(&*step);
            addCells(leanedOn, settledBeside(step->clues, position));
        }

    Walkthrough walk{headingOf(proof.hardest())};
    std::vector<int> mines = proof.granted;
    std::vector<int> safe;
    if (position.start())
        safe.push_back(*position.start());
    for (const Deduction& step : proof.steps) {
        if (std::ranges::count(walked, &step) > 0)
            for (Explanation& page : explain(step, position, mines, safe, Naming::Lit)) {
                const bool all = step.pattern == Pattern::Count;
                addCells(page.foundMines, all ? mines : sharedCells(mines, leanedOn));
                // A later step of the same round does not lean on this one, and may speak of its cells.
                for (const auto* spoken : {&page.shaded, &page.striped, &page.mined})
                    page.foundMines = cellsWithout(page.foundMines, *spoken);
                page.foundSafe = all ? safe : sharedCells(safe, settledBeside(step.clues, position));
                walk.pages.push_back(std::move(page));
            }
        addCells(mines, step.mined);
        addCells(safe, step.safe);
    }
    return walk;
}

std::optional<Walkthrough> walkThroughCell(int cell, const Position& position, const Job& job) {
    const auto proof = proofOf(cell, position, {}, job);
    if (!proof)
        return std::nullopt;
    Walkthrough walk = walkThrough(*proof, position);
    walk.title = proof->steps.back().mine ? HintText::tr("Why it is a mine") : HintText::tr("Why it is safe");
    return walk;
}

} // namespace puzzlebox::mines
