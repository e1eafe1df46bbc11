#include "tests/support/core/mines_oracle.h"
#include "gamecore/mines/model/position_json.h"

namespace puzzlebox::oracle {

Position positionOf(const char* rows, int mineCount) {
    return *mines::positionFromRows(QString(rows).split(' '), mineCount);
}

Layout randomLayout(Size size, int mineCount, Random& random) {
    Cells cells(size.cells());
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    return {size, std::span(cells).first(mineCount)};
}

void flood(Position& position, const Layout& layout, int cell) {
    if (position.isOpen(cell))
        return;
    position.open(cell, layout.number(cell));
    if (layout.isBlank(cell))
        layout.size().forEachAround(cell, [&](int other) { flood(position, layout, other); });
}

Cells openCells(const Position& position) {
    return cellsWhere(position.size(), [&](int cell) { return position.isOpen(cell); });
}

Listing::Listing(const Position& position, const Cells& numbers, const std::set<int>& knownMines,
                 bool withCount)
    : position_(position), numbers_(numbers), withCount_(withCount),
      state_(position.size().cells(), untried) {
    const Size size = position.size();
    for (int cell = 0; cell < size.cells(); ++cell) {
        bool touches = withCount;
        size.forEachAround(cell, [&](int other) { touches |= std::ranges::count(numbers, other) > 0; });
        if (position.isOpen(cell) || knownMines.contains(cell))
            state_[cell] = position.isOpen(cell) ? 0 : 1;
        else if (touches)
            cells.push_back(cell);
    }
    extend(0, position.mineCount() - static_cast<int>(knownMines.size()));
}

double Listing::chance(int cell) const {
    const auto mined = std::ranges::count_if(layouts, [&](const Cells& layout) { return layout[cell] == 1; });
    return static_cast<double>(mined) / static_cast<double>(layouts.size());
}

bool Listing::settles(int cell) const {
    return std::ranges::count(cells, cell) > 0 && (chance(cell) == 0 || chance(cell) == 1);
}

bool Listing::fits() const {
    return std::ranges::all_of(numbers_, [&](int number) {
        int mines = 0;
        int room = 0;
        position_.size().forEachAround(number, [&](int cell) {
            mines += state_[cell] == 1 ? 1 : 0;
            room += state_[cell] != 0 ? 1 : 0;
        });
        return mines <= position_.number(number) && position_.number(number) <= room;
    });
}

void Listing::extend(int next, int minesLeft) {
    if ((withCount_ && (minesLeft < 0 || minesLeft > std::ssize(cells) - next)) || !fits())
        return;
    if (next == std::ssize(cells)) {
        layouts.push_back(state_);
        return;
    }
    for (const int mine : {0, 1}) {
        state_[cells[next]] = mine;
        extend(next + 1, minesLeft - mine);
    }
    state_[cells[next]] = untried;
}

std::set<std::pair<int, bool>> settledBy(Technique technique, const Position& position,
                                         const std::set<int>& knownMines) {
    const Cells numbers = cellsWhere(position.size(), [&](int cell) {
        bool live = false;
        position.size().forEachAround(
            cell, [&](int other) { live |= !position.isOpen(other) && !knownMines.contains(other); });
        return live && position.isOpen(cell);
    });
    std::vector<Cells> groups;
    if (technique >= Technique::Chain)
        groups.push_back(numbers);
    for (const int first : numbers)
        for (const int second : numbers)
            if (first == second ? technique == Technique::Single
                                : (first < second && technique == Technique::Pair))
                groups.push_back({first, second});
    std::set<std::pair<int, bool>> settled;
    for (const Cells& group : groups) {
        const Listing listing(position, group, knownMines, technique == Technique::Count);
        for (const int cell : listing.cells)
            if (listing.settles(cell))
                settled.emplace(cell, listing.chance(cell) == 1);
    }
    return settled;
}

std::optional<Technique> hardestStep(Position position, const Layout& layout) {
    std::set<int> knownMines;
    int hardest = 0;
    for (int level = 0; std::ssize(openCells(position)) + layout.mineCount() < layout.size().cells();) {
        if (level > static_cast<int>(Technique::Count))
            return std::nullopt;
        hardest = std::max(hardest, level);
        const auto settled = settledBy(static_cast<Technique>(level), position, knownMines);
        level = settled.empty() ? level + 1 : 0;
        for (const auto& [cell, mine] : settled)
            if (mine)
                knownMines.insert(cell);
            else
                flood(position, layout, cell);
    }
    return static_cast<Technique>(hardest);
}

std::optional<Technique> hardestStep(const Layout& layout, int start) {
    Position position(layout.size(), layout.mineCount());
    flood(position, layout, start);
    return hardestStep(position, layout);
}

Position smallPosition(Random& random) {
    constexpr std::array<Size, 6> sizes{{{5, 4}, {4, 5}, {2, 9}, {9, 2}, {3, 7}, {6, 4}}};
    const Size size = sizes[random.below(sizes.size())];
    const Layout layout = randomLayout(size, 2 + random.below(6), random);
    Position position(size, layout.mineCount());
    for (int opened = 3 + random.below(8); opened > 0; --opened)
        if (const int cell = random.below(size.cells()); !layout.isMine(cell))
            flood(position, layout, cell);
    return position;
}

} // namespace puzzlebox::oracle
