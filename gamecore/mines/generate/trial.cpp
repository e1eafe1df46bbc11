#include "gamecore/mines/generate/trial.h"

namespace puzzlebox::mines {
namespace {

/// Far more than a frontier grown by play needs. A layout that needed more would count as unfair.
constexpr int trialNodeBudget = 200'000;
/// A node of a sweep takes about as long as this many cells.
constexpr int workPerNode = 3;

} // namespace

Trial::Trial(Size size, int mineCount)
    : covered_(size, mineCount), reasoner_(covered_), census_(size, trialNodeBudget) {}

std::optional<Technique> Trial::play(const Layout& layout, int start, Technique limit) {
    reasoner_ = covered_;
    return playOn(layout, start, limit);
}

std::optional<Technique> Trial::play(const Layout& layout, const Position& position) {
    reasoner_ = Reasoner(position);
    return finish(layout, Technique::Count);
}

std::optional<Technique> Trial::playOn(const Layout& layout, int cell, Technique limit) {
    reasoner_.open(cell, layout.number(cell));
    return finish(layout, limit);
}

std::optional<Technique> Trial::finish(const Layout& layout, Technique limit) {
    Technique hardest = Technique::Single;
    while (true) {
        openAllThatSinglesAllow(layout);
        if (reasoner_.unknownCount() == reasoner_.minesLeft())
            return hardest;
        const auto step = takeHarderStep(limit);
        if (!step)
            return std::nullopt;
        hardest = std::max(hardest, *step);
    }
}

Position Trial::position(const Layout& layout) const {
    Position seen(layout.size(), layout.mineCount());
    for (int cell = 0; cell < layout.size().cells(); ++cell)
        if (reasoner_.fact(cell) == Reasoner::Fact::Open)
            seen.open(cell, layout.number(cell));
    return seen;
}

void Trial::openAllThatSinglesAllow(const Layout& layout) {
    reasoner_.applySingles();
    while (const auto cell = reasoner_.takeSafe()) {
        reasoner_.open(*cell, layout.number(*cell));
        reasoner_.applySingles();
        ++work_;
    }
}

std::optional<Technique> Trial::takeHarderStep(Technique limit) {
    if (limit >= Technique::Pair && reasoner_.applyPairs())
        return Technique::Pair;
    if (limit < Technique::Chain)
        return std::nullopt;

    const Sweep& sweep = census_.sweep(reasoner_.clues());
    work_ += workPerNode * sweep.nodeCount();
    if (applySweep(reasoner_, sweep))
        return Technique::Chain;

    // The count says nothing while the sea could take up whatever the frontier leaves.
    const int frontier = sweep.frontier().cellCount();
    const int mines = reasoner_.minesLeft();
    if (limit < Technique::Count || (frontier < mines && mines < reasoner_.unknownCount() - frontier) ||
        census_.count(reasoner_.unknownCount(), mines) != Census::ResultText::Counted)
        return std::nullopt;
    census_.shareOut();
    return applyCensus(reasoner_, census_) ? std::optional(Technique::Count) : std::nullopt;
}

} // namespace puzzlebox::mines
