#include "gamecore/mines/solver/fitting_layout.h"

#include "gamecore/base/text.h"
#include "gamecore/mines/solver/odds.h"
#include "gamecore/mines/solver/search.h"

namespace puzzlebox::mines {
namespace {

using Cells = std::vector<int>;

void takeAtRandom(Cells from, int count, Random& random, Cells& mines) {
    random.shuffle(from);
    mines.insert(mines.end(), from.begin(), from.begin() + count);
}

/// For a position too tangled to count: flips cells at random, and mostly keeps the flips that bring the
/// numbers and the mine count nearer to being right.
class Annealer {
public:
    Annealer(Reasoner& known, int seaSize)
        : size_(known.size()), known_(known), lacks_(size_.cells()), isMine_(size_.cells()),
          most_(known.minesLeft()), fewest_(most_ - seaSize) {
        for (const Clue& clue : known.clues())
            wrong_ += lacks_[clue.cell] = clue.need;
    }

    std::optional<Cells> solve(const Cells& frontier, Random& random) {
        constexpr int mostFlips = 40'000'000;
        constexpr int oddsAgainstWorse = 400;
        const auto any = [&] { return frontier[random.below(static_cast<int>(frontier.size()))]; };
        for (int flips = 0; faults() > 0 && flips < mostFlips; ++flips) {
            // Moving a mine a short way mends more numbers than adding or taking one.
            const int cell = any();
            const Point near = size_.pointOf(cell) + Point{random.below(5) - 2, random.below(5) - 2};
            const int other = size_.contains(near) ? size_.cellAt(near) : cell;
            const bool moves = isMine_[other] != isMine_[cell] && std::ranges::binary_search(frontier, other);
            const int before = faults();
            const auto change = [&] {
                flip(cell);
                if (moves)
                    flip(other);
            };
            change();
            if (faults() > before && (faults() > before + 1 || random.below(oddsAgainstWorse) != 0))
                change();
        }
        Cells mines;
        std::ranges::copy_if(frontier, std::back_inserter(mines), [&](int cell) { return isMine_[cell]; });
        return faults() == 0 ? std::optional(mines) : std::nullopt;
    }

private:
    int faults() const { return wrong_ + std::max({0, mines_ - most_, fewest_ - mines_}); }

    void flip(int cell) {
        const int added = isMine_[cell] ? -1 : 1;
        isMine_[cell] = !isMine_[cell];
        mines_ += added;
        size_.forEachAround(cell, [&](int number) {
            if (known_.fact(number) != Reasoner::Fact::Open)
                return;
            wrong_ += std::abs(lacks_[number] - added) - std::abs(lacks_[number]);
            lacks_[number] -= added;
        });
    }

    Size size_;
    const Reasoner& known_;
    std::vector<int> lacks_;
    std::vector<bool> isMine_;
    int most_;
    int fewest_;
    int mines_ = 0;
    int wrong_ = 0;
};

} // namespace

Result<Layout> fittingLayout(const Position& position, Random& random, int nodeBudget) {
    const Size size = position.size();
    Reasoner known(position);
    known.applySinglesAndPairs();
    Census census(size, nodeBudget);
    const Census::Outcome outcome = takeCensus(known, census);
    if (outcome == Census::Outcome::Impossible)
        return oddsOf(position, nodeBudget).error();

    Cells mines;
    Cells frontier;
    Cells sea;
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (known.fact(cell) == Reasoner::Fact::Mine)
            mines.push_back(cell);
        else if (known.isUnknown(cell))
            (position.isBesideNumber(cell) ? frontier : sea).push_back(cell);
    }
    if (outcome == Census::Outcome::Counted) {
        const std::vector<int> inBox = census.drawBoxes(random);
        for (int box = 0; box < std::ssize(inBox); ++box) {
            Cells cells;
            census.frontier().forEachCell(box, [&](int cell) { cells.push_back(cell); });
            takeAtRandom(cells, inBox[box], random, mines);
        }
    } else if (const auto found = Annealer(known, static_cast<int>(sea.size())).solve(frontier, random)) {
        mines.insert(mines.end(), found->begin(), found->end());
    } else {
        return Error{
            MinesText::tr("The position is so tangled that no layout was found to put it on a board. "
                          "The command “puzzlebox solve” can still estimate its odds.")};
    }
    takeAtRandom(sea, position.mineCount() - static_cast<int>(mines.size()), random, mines);
    return Layout(size, mines);
}

} // namespace puzzlebox::mines
