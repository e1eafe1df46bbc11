#include "gamecore/mines/solver/guess/endgame.h"

#include "gamecore/base/random.h"

#include <utility>

namespace puzzlebox::mines {
namespace {

/// A list that takes more than this share of the budget is too long to search.
constexpr int searchPerListing = 4;
constexpr size_t mostMemos = size_t{1} << 18U;

/// Some of up to 64 cells: bit `i` stands for the `i`th.
using CellSet = std::uint64_t;

/// Which of `cells` touch `cell`.
CellSet touching(Size size, int cell, std::span<const int> cells) {
    CellSet found = 0;
    size.forEachAround(cell, [&](int other) {
        if (const auto place = std::ranges::find(cells, other); place != cells.end())
            found |= CellSet{1} << (place - cells.begin());
    });
    return found;
}

/// Lists every way to lay mines in `cells` that fits the numbers beside them, or none after `budget` steps.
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

/// One layout. The numbers of all its cells are held as four planes of one binary digit each, so that a
/// few operations on words compare every cell at once.
struct World {
    CellSet mines = 0;
    std::array<CellSet, 4> digits{};
    std::uint64_t key = 0;

    static constexpr int mineShown = 9;

    int shownAt(int cell) const {
        const auto bit = [cell](CellSet set) { return static_cast<int>(set >> cell & 1U); };
        return bit(digits[0]) | bit(digits[1]) << 1 | bit(digits[2]) << 2 | bit(digits[3]) << 3 |
               bit(mines) * mineShown;
    }
};

World worldOf(CellSet mines, std::span<const CellSet> neighbours, std::uint64_t key) {
    World world{mines, {}, key};
    for (CellSet left = mines; left != 0; left &= left - 1) {
        CellSet carry = neighbours[std::countr_zero(left)] & ~mines;
        for (CellSet& digit : world.digits) {
            digit ^= carry;
            carry &= ~digit;
        }
    }
    return world;
}

class Search {
public:
    Search(std::vector<World> worlds, std::int64_t budget)
        : worlds_(std::move(worlds)), budget_(budget),
          memo_(std::min(std::bit_ceil(16 * worlds_.size()), mostMemos)) {
        for (int index = 0; index < std::ssize(worlds_); ++index)
            stack_.push_back(index);
    }

    /// Its cell is an index into the cells that were listed.
    std::optional<Endgame> run() {
        const Set all{0, static_cast<int>(worlds_.size())};
        const Survey survey = surveyOf(all);
        // Where no cell tells anything, only one layout can be won, and any of its safe cells will do.
        const Choice best = bestGuess(all, survey.telling != 0 ? survey.telling : survey.mined, 0);
        return budget_ < 0 ? std::nullopt : std::optional(Endgame{best.cell, best.wins, all.size});
    }

private:
    struct Set {
        int first = 0; ///< In `stack_`.
        int size = 0;
    };
    struct Survey {
        CellSet telling = 0; ///< Cells that can show more than one number.
        CellSet mined = 0;   ///< In some layout.
        std::uint64_t key = 0;
    };
    struct Choice {
        int cell = 0;
        int wins = 0;
    };
    struct Memo {
        std::uint64_t key = 0;
        int wins = 0;
        bool exact = false;
    };

    std::span<const int> members(Set set) const { return std::span(stack_).subspan(set.first, set.size); }

    Survey surveyOf(Set set) const {
        Survey survey;
        std::array<CellSet, 4> ones{};
        std::array<CellSet, 4> zeros{};
        for (const int index : members(set)) {
            const World& world = worlds_[index];
            survey.mined |= world.mines;
            survey.key += world.key;
#pragma GCC unroll 4
            for (int digit = 0; digit < 4; ++digit) {
                ones[digit] |= world.digits[digit];
                zeros[digit] |= ~(world.digits[digit] | world.mines);
            }
        }
        for (int digit = 0; digit < 4; ++digit)
            survey.telling |= ones[digit] & zeros[digit];
        return survey;
    }

    /// Like the two below, exact where the answer beats `toBeat`, and otherwise only a limit from above.
    int winsOf(Set set, int toBeat) {
        if (set.size <= std::max(toBeat, 1))
            return set.size;
        budget_ -= set.size;
        if (budget_ < 0)
            return set.size;
        const Survey survey = surveyOf(set);
        if (survey.telling == 0)
            return 1;
        Memo& memo = memo_[survey.key & (memo_.size() - 1)];
        if (memo.key == survey.key && (memo.exact || memo.wins <= toBeat))
            return memo.wins;
        const CellSet free = survey.telling & ~survey.mined;
        const int wins = free != 0 ? winsAfter(set, std::countr_zero(free), toBeat)
                                   : bestGuess(set, survey.telling, toBeat).wins;
        memo = {survey.key, wins, wins > toBeat};
        return wins;
    }

    Choice bestGuess(Set set, CellSet cells, int toBeat) {
        std::array<int, Endgame::mostCells> minedIn{};
        for (const int index : members(set))
            for (CellSet left = worlds_[index].mines & cells; left != 0; left &= left - 1)
                ++minedIn[std::countr_zero(left)];
        std::array<int, Endgame::mostCells> order{};
        int count = 0;
        for (; cells != 0; cells &= cells - 1)
            if (const int cell = std::countr_zero(cells); set.size - minedIn[cell] > toBeat)
                order[count++] = minedIn[cell] * Endgame::mostCells + cell;
        std::sort(order.begin(), order.begin() + count);

        Choice best{0, toBeat};
        for (const int entry : std::span(order).first(count)) {
            const int cell = entry % Endgame::mostCells;
            if (set.size - minedIn[cell] <= best.wins)
                break;
            if (const int wins = winsAfter(set, cell, best.wins); wins > best.wins)
                best = {cell, wins};
        }
        return best;
    }

    int winsAfter(Set set, int cell, int toBeat) {
        std::array<Set, World::mineShown + 1> groups{};
        for (const int index : members(set))
            ++groups[worlds_[index].shownAt(cell)].size;
        const int base = top_;
        for (Set& group : groups) {
            group.first = top_;
            top_ += std::exchange(group.size, 0);
        }
        stack_.resize(std::max<size_t>(stack_.size(), top_));
        for (const int index : members(set)) {
            Set& group = groups[worlds_[index].shownAt(cell)];
            stack_[group.first + group.size++] = index;
        }

        int wins = set.size - groups[World::mineShown].size;
        for (int number = 0; number < World::mineShown && wins > toBeat; ++number) {
            const int others = wins - groups[number].size;
            if (groups[number].size > 1)
                wins = others + winsOf(groups[number], toBeat - others);
        }
        top_ = base;
        return wins;
    }

    std::vector<World> worlds_;
    std::int64_t budget_;
    std::vector<Memo> memo_;
    std::vector<int> stack_;
    int top_ = static_cast<int>(worlds_.size());
};

} // namespace

std::optional<Endgame> solveEndgame(Reasoner& known, std::span<const int> cells, int mines,
                                    std::int64_t budget) {
    if (cells.size() > Endgame::mostCells)
        return std::nullopt;
    std::vector<CellSet> neighbours;
    for (const int cell : cells)
        neighbours.push_back(touching(known.size(), cell, cells));
    std::vector<World> worlds;
    Random keys(0);
    for (const CellSet layout : Lister(known, cells, budget / searchPerListing).list(mines))
        worlds.push_back(worldOf(layout, neighbours, keys.next()));
    if (worlds.size() < 2)
        return std::nullopt;
    auto endgame = Search(std::move(worlds), budget).run();
    if (endgame)
        endgame->cell = cells[endgame->cell];
    return endgame;
}

} // namespace puzzlebox::mines
