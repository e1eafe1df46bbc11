#include "gamecore/mines/solver/guess/layout_list.h"

namespace puzzlebox::mines {
namespace {

class Lister {
public:
    Lister(Reasoner& known, std::span<const int> cells, std::int64_t budget)
        : cluesOf_(cells.size()), budget_(budget) {
        for (const Clue& clue : known.clues()) {
            for (CellSet around = touching(known.size(), clue.cell, cells); around != 0; around &= around - 1)
                cluesOf_[std::countr_zero(around)].push_back(static_cast<int>(lacks_.size()));
            lacks_.push_back({countOf[clue.around] - clue.need, clue.need});
        }
    }

    std::vector<CellSet> list(int mines) {
        extend(0, 0, mines);
        return budget_ < 0 ? std::vector<CellSet>() : std::move(layouts_);
    }

private:
    void extend(CellSet layout, int next, int mines) {
        const int cellsLeft = static_cast<int>(cluesOf_.size()) - next;
        if (mines < 0 || mines > cellsLeft || --budget_ < 0)
            return;
        if (cellsLeft == 0) {
            layouts_.push_back(layout);
            return;
        }
        for (const int mine : {0, 1}) {
            bool fits = true;
            for (const int clue : cluesOf_[next])
                fits &= --lacks_[clue][mine] >= 0;
            if (fits)
                extend(layout | static_cast<CellSet>(mine) << next, next + 1, mines - mine);
            for (const int clue : cluesOf_[next])
                ++lacks_[clue][mine];
        }
    }

    std::vector<std::vector<int>> cluesOf_;
    std::vector<std::array<int, 2>> lacks_; ///< Safe cells, then mines.
    std::vector<CellSet> layouts_;
    std::int64_t budget_;
};

} // namespace

CellSet touching(Size size, int cell, std::span<const int> cells) {
    CellSet found = 0;
    size.forEachAround(cell, [&](int other) {
        if (const auto place = std::ranges::find(cells, other); place != cells.end())
            found |= CellSet{1} << (place - cells.begin());
    });
    return found;
}

std::vector<CellSet> listLayouts(Reasoner& known, std::span<const int> cells, int mines,
                                 std::int64_t budget) {
    return Lister(known, cells, budget).list(mines);
}

} // namespace puzzlebox::mines
