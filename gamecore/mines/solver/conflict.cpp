#include "gamecore/mines/solver/conflict.h"

#include "gamecore/mines/solver/reasoner.h"
#include "gamecore/mines/solver/sweep.h"

namespace puzzlebox::mines {
namespace {

constexpr size_t mostNumbers = 256;
constexpr int nodeBudget = 20'000;

/// The numbers that can be at fault: those beside a covered cell, and any other but a 0.
std::vector<int> nearestNumbers(const Position& position, int suspect) {
    const Size size = position.size();
    std::vector<std::pair<int, int>> byDistance;
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (!position.isOpen(cell))
            continue;
        bool tells = position.number(cell) > 0;
        size.forEachAround(cell, [&](int other) { tells = tells || !position.isOpen(other); });
        const Point away = size.pointOf(cell) - size.pointOf(suspect);
        if (tells)
            byDistance.emplace_back(away.x * away.x + away.y * away.y, cell);
    }
    std::ranges::sort(byDistance);
    std::vector<int> numbers(std::min(byDistance.size(), mostNumbers));
    for (size_t index = 0; index < numbers.size(); ++index)
        numbers[index] = byDistance[index].second;
    return numbers;
}

} // namespace

std::vector<int> conflictingNumbers(const Position& position, int suspect) {
    Reasoner unnumbered(position.size(), position.mineCount());
    for (int cell = 0; cell < position.size().cells(); ++cell)
        if (position.isOpen(cell))
            unnumbered.decide(cell, false);
    Sweep sweep(position.size(), nodeBudget);
    const auto conflict = [&](std::span<const int> numbers) {
        Reasoner known = unnumbered;
        for (const int cell : numbers)
            known.open(cell, position.number(cell));
        known.applySingles();
        if (known.conflict())
            return true;
        sweep.run(known.clues());
        return sweep.conflict().has_value();
    };

    std::vector<int> numbers = nearestNumbers(position, suspect);
    size_t count = 1;
    for (; !conflict(std::span(numbers).first(std::min(count, numbers.size()))); count *= 2)
        if (count >= numbers.size())
            return {};
    numbers.resize(std::min(count, numbers.size()));
    for (auto index = std::ssize(numbers) - 1; index >= 0; --index) {
        std::vector<int> fewer = numbers;
        fewer.erase(fewer.begin() + index);
        if (conflict(fewer))
            numbers = std::move(fewer);
    }
    std::ranges::sort(numbers);
    return numbers;
}

} // namespace puzzlebox::mines
