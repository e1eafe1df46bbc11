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
        reasoner_.applySingles();
        while (const auto cell = reasoner_.takeSafe()) {
            reasoner_.open(*cell, layout.number(*cell));
            reasoner_.applySingles();
            ++work_;
        }
        if (reasoner_.unknownCount() == reasoner_.minesLeft())
            return hardest;
        const auto step = takeHarderStep(reasoner_, census_, limit);
        if (limit >= Technique::Chain && step != Technique::Pair)
            work_ += workPerNode * census_.sweep().nodeCount();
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

} // namespace puzzlebox::mines
