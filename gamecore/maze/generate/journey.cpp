#include "gamecore/maze/generate/journey.h"

#include "gamecore/maze/generate/levels.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

/// The level that brings in each Novelty.
constexpr std::array firstLevelWith{0, 3, 5, 7, 9, 11, 13, 15, 18, 22};

constexpr int firstLevelOf(Novelty novelty) {
    return firstLevelWith[static_cast<size_t>(novelty)];
}

/// It always rises, but towards a ceiling, so that any level is made at once.
double targetFor(double level) {
    constexpr double ceiling = 400;
    const double climb = 2 + 1.2 * level + 0.035 * level * level;
    return climb / std::hypot(1, climb / ceiling);
}

/// Early bands just touch. Later ones overlap and give, since a narrow band takes many draws of a large maze.
Grade gradeFor(int level) {
    const double target = targetFor(level);
    const double leeway = target * target / 3000;
    const double below = std::max(targetFor(level + 0.5), target + leeway);
    return {std::min(targetFor(level - 0.5), target - leeway), below,
            below > levelPlans[0].grade.below ? 3 : 1, true};
}

/// The size at which the stage's difficulty is usual, fitted to measured mazes.
Size sizeFor(const Stage& stage, double target) {
    const Blueprint& plan = stage.blueprint;
    constexpr std::array yieldByShape{0.97, 1.0, 0.88, 0.9};
    const double yield = yieldByShape[static_cast<size_t>(plan.shape)] *
                         (plan.algorithm == Algorithm::HuntAndKill ? 0.65 : 1) * (plan.loops > 0 ? 0.88 : 1) *
                         (1 + std::sqrt(plan.keys) * std::min(0.1 + target / 400, 0.42));
    const double cells = std::pow(target / yield, 1 / 0.7) * (stage.mask.isEmpty() ? 1 : 2.2);
    const double rows = std::sqrt(cells / 1.55);
    return {std::max(qRound(rows * 1.55), 4), std::max(qRound(rows), 3)};
}

void introduce(Stage& stage) {
    Blueprint& plan = stage.blueprint;
    switch (stage.novelty) {
    case Novelty::Hexagons: plan.shape = Shape::Hex; break;
    case Novelty::Outline: stage.mask = "heart"; break;
    case Novelty::Key: plan.keys = 1; break;
    case Novelty::Circle: plan.shape = Shape::Circle; break;
    case Novelty::Enemy: plan.enemies = 1; break;
    case Novelty::Triangles: plan.shape = Shape::Triangle; break;
    case Novelty::Fog: plan.fog = true; break;
    case Novelty::Loops: plan.loops = 15; break;
    case Novelty::None:
    case Novelty::Stars: break;
    }
}

/// Each thing that is known comes back at a rhythm of its own, so that the mixture keeps changing.
void mixKnownThings(Stage& stage, int level) {
    const auto recurs = [level](Novelty novelty, int every, int phase) {
        return level > firstLevelOf(novelty) && level % every == phase;
    };
    Blueprint& plan = stage.blueprint;
    if (recurs(Novelty::Hexagons, 6, 2))
        plan.shape = Shape::Hex;
    else if (recurs(Novelty::Circle, 6, 5))
        plan.shape = Shape::Circle;
    else if (recurs(Novelty::Triangles, 6, 3))
        plan.shape = Shape::Triangle;
    constexpr std::array outlines{"butterfly", "house", "fish",     "cat", "star",
                                  "rocket",    "tree",  "dinosaur", "moon"};
    if (recurs(Novelty::Outline, 4, 0) && level > 8)
        stage.mask = outlines[level / 4 % outlines.size()];
    if (recurs(Novelty::Key, 3, 1) || recurs(Novelty::Key, 7, 5))
        plan.keys = std::min(1 + (level - firstLevelOf(Novelty::Key)) / 10, mostLocks);
    if (recurs(Novelty::Enemy, 3, 2) || recurs(Novelty::Enemy, 7, 3))
        plan.enemies = std::min(1 + (level - firstLevelOf(Novelty::Enemy)) / 12, 5);
    plan.fog = recurs(Novelty::Fog, 7, 0);
    plan.loops = recurs(Novelty::Loops, 5, 0) && plan.shape != Shape::Circle ? 15 : 0;
}

} // namespace

Stage journeyStage(int level) {
    Stage stage;
    if (const auto first = std::ranges::find(firstLevelWith, level); first != firstLevelWith.end()) {
        stage.novelty = static_cast<Novelty>(first - firstLevelWith.begin());
        introduce(stage);
    } else {
        mixKnownThings(stage, level);
    }
    Blueprint& plan = stage.blueprint;
    // Long corridors for the youngest, then more and more junctions.
    if (level <= 10)
        plan.algorithm = Algorithm::HuntAndKill;
    else
        plan.algorithm = level % 2 == 0 ? Algorithm::Kruskal : Algorithm::Wilson;
    plan.stars = level >= firstLevelOf(Novelty::Stars) ? mostStars : 0;
    plan.grade = gradeFor(level);
    plan.size = sizeFor(stage, targetFor(level));
    plan.sizeIsAGuess = true;
    return stage;
}

} // namespace puzzlebox::maze
