#include "gamecore/mines/generate/repair.h"

namespace puzzlebox::mines {
namespace {

/// Changes closer together than this would mostly mend the same place twice.
constexpr int spacing = 4;

class Repair {
public:
    Repair(const Layout& layout, Reasoner& stuck, int start, Random& random)
        : size_(layout.size()), density_(static_cast<double>(layout.mineCount()) / size_.cells()),
          stuck_(stuck), random_(random), cells_(size_.cells()) {
        for (int cell = 0; cell < size_.cells(); ++cell)
            cells_[cell].mine = layout.isMine(cell);
        cells_[start].settled = true;
        size_.forEachAround(start, [this](int cell) { cells_[cell].settled = true; });
    }

    std::optional<Layout> run() {
        const auto stuckAt = stuck_.clues();
        std::vector<Clue> clues(stuckAt.begin(), stuckAt.end());
        random_.shuffle(clues);
        for (const Clue& clue : clues) {
            stuck_.compass().forEach(clue.cell, clue.around, [this](int cell) { cells_[cell].seen = true; });
            if (!cells_[clue.cell].nearChange)
                makePlain(clue);
        }
        if (clues.empty())
            breachWalls();

        makeUpDifference([this](int cell) { return stuck_.isUnknown(cell) && !cells_[cell].seen; });
        makeUpDifference([this](int cell) { return stuck_.isUnknown(cell); });
        makeUpDifference([](int) { return true; });
        if (spareMines_ != 0)
            return std::nullopt;
        std::vector<int> mines;
        for (int cell = 0; cell < size_.cells(); ++cell)
            if (cells_[cell].mine)
                mines.push_back(cell);
        return Layout(size_, mines);
    }

private:
    struct Cell {
        bool mine = false;
        bool settled = false; ///< Not to be changed again.
        bool seen = false;    ///< Touched by a stuck number.
        bool nearChange = false;
    };

    void set(int cell, bool mine) {
        spareMines_ += (cells_[cell].mine ? 1 : 0) - (mine ? 1 : 0);
        cells_[cell].mine = mine;
        cells_[cell].settled = true;
    }

    void keepAwayFrom(int cell) {
        const Point at = size_.pointOf(cell);
        for (int y = at.y - spacing; y <= at.y + spacing; ++y)
            for (int x = at.x - spacing; x <= at.x + spacing; ++x)
                if (size_.contains(Point{x, y}))
                    cells_[size_.cellAt({x, y})].nearChange = true;
    }

    /// Mining is chosen where it keeps the density of the unexplored cells level.
    void makePlain(const Clue& clue) {
        const int safe = countOf[clue.around] - clue.need;
        const double fairShare = stuck_.unknownCount() * density_;
        const bool mine =
            stuck_.minesLeft() + spareMines_ - safe >= fairShare && safe <= 2 && random_.below(4) > 0;
        stuck_.compass().forEach(clue.cell, clue.around, [&](int cell) { set(cell, mine); });
        keepAwayFrom(clue.cell);
    }

    /// With no number left to work from, the unknown cells lie behind walls of mines.
    void breachWalls() {
        for (const int cell : shuffledCells([this](int wall) {
                 return stuck_.fact(wall) == Reasoner::Fact::Mine && stuck_.unknownAround(wall) != 0;
             }))
            if (!cells_[cell].nearChange) {
                set(cell, false);
                keepAwayFrom(cell);
            }
    }

    template <typename Allowed>
    std::vector<int> shuffledCells(Allowed&& allowed) {
        std::vector<int> found;
        for (int cell = 0; cell < size_.cells(); ++cell)
            if (!cells_[cell].settled && allowed(cell))
                found.push_back(cell);
        random_.shuffle(found);
        return found;
    }

    template <typename Allowed>
    void makeUpDifference(Allowed&& allowed) {
        if (spareMines_ == 0)
            return;
        const bool mine = spareMines_ > 0;
        for (const int cell :
             shuffledCells([&](int other) { return cells_[other].mine != mine && allowed(other); })) {
            set(cell, mine);
            if (spareMines_ == 0)
                return;
        }
    }

    Size size_;
    double density_;
    Reasoner& stuck_;
    Random& random_;
    std::vector<Cell> cells_;
    int spareMines_ = 0;
};

} // namespace

Layout repaired(const Layout& layout, Reasoner& stuck, int start, Random& random) {
    return Repair(layout, stuck, start, random).run().value_or(layout);
}

} // namespace puzzlebox::mines
