#include "gamecore/maze/maze_rules.h"

int main() {
    const puzzlebox::Rulebook& rules = puzzlebox::maze::rules();
    puzzlebox::Random random(1);
    const auto maze = rules.create({{}, {9, 7}}, random, puzzlebox::Rulebook::Dealing::Now, {});
    const auto solution = rules.solve((*maze)->puzzle(), {});
    // No route from corner to corner of 9x7 cells is shorter than 14 steps.
    return (*solution)["steps"].toInt() >= 14 ? 0 : 1;
}
