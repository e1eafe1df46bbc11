#include "gamecore/maze/generate/journey.h"

#include "gamecore/maze/generate/lands.h"
#include "gamecore/maze/generate/levels.h"

#include <cmath>

namespace puzzlebox::maze {
namespace {

/// The level that brings in each Novelty.
constexpr std::array firstLevelWith{0, 3, 5, 7, 9, 11, 13, 15, 18, 22, 2, 6, 12, 20};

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
            below > levelSpecs[0].grade.below ? 3 : 1, true, demandAt(target)};
}

/// The size at which the spec's difficulty is usual, fitted to measured mazes.
Size sizeFor(const Spec& spec, double target) {
    constexpr std::array yieldByShape{0.97, 1.0, 0.88, 0.9};
    const double onTour = (spec.keys > 0 ? 1.05 : 1.3) * (spec.shape == Shape::Circle ? 1.22 : 1);
    const double yield = yieldByShape[static_cast<size_t>(spec.shape)] *
                         (spec.algorithm == Algorithm::HuntAndKill ? 0.65 : 1) *
                         (spec.grade->demand == Demand::Tours ? onTour : 1) *
                         (1 + std::sqrt(spec.keys) * std::min(0.1 + target / 400, 0.42));
    const double cells = std::pow(target / yield, 1 / 0.7) * (spec.mask.isEmpty() ? 1 : 2.2);
    const double rows = std::sqrt(cells / 1.55);
    return {std::max(qRound(rows * 1.55), 4), std::max(qRound(rows), 3)};
}

/// False for what is no part of a plain maze.
bool introduce(Spec& spec, Novelty novelty) {
    switch (novelty) {
    case Novelty::Hexagons: spec.shape = Shape::Hex; break;
    case Novelty::Outline: spec.mask = "heart"; break;
    case Novelty::Key: spec.keys = 1; break;
    case Novelty::Circle: spec.shape = Shape::Circle; break;
    case Novelty::Enemy: spec.enemies = 1; break;
    case Novelty::Triangles: spec.shape = Shape::Triangle; break;
    case Novelty::Fog: spec.fog = true; break;
    case Novelty::Loops: spec.loops = 15; break;
    case Novelty::Stars: break;
    default: return false;
    }
    return true;
}

/// Each thing that is known comes back at a rhythm of its own, so that the mixture keeps changing.
void mixKnownThings(Spec& spec, int level) {
    const auto recurs = [level](Novelty novelty, int every, int phase) {
        return level > firstLevelOf(novelty) && level % every == phase;
    };
    if (recurs(Novelty::Hexagons, 6, 2))
        spec.shape = Shape::Hex;
    else if (recurs(Novelty::Circle, 6, 5))
        spec.shape = Shape::Circle;
    else if (recurs(Novelty::Triangles, 6, 3))
        spec.shape = Shape::Triangle;
    constexpr std::array outlines{"butterfly", "house", "fish",     "cat", "star",
                                  "rocket",    "tree",  "dinosaur", "moon"};
    if (recurs(Novelty::Outline, 4, 0) && level > 8)
        spec.mask = outlines[level / 4 % outlines.size()];
    if (recurs(Novelty::Key, 3, 1) || recurs(Novelty::Key, 7, 5))
        spec.keys = std::min(1 + (level - firstLevelOf(Novelty::Key)) / 10, mostLocks);
    if (recurs(Novelty::Enemy, 3, 2) || recurs(Novelty::Enemy, 7, 3))
        spec.enemies = std::min(1 + (level - firstLevelOf(Novelty::Enemy)) / 12, 5);
    spec.fog = recurs(Novelty::Fog, 7, 0);
    spec.loops = recurs(Novelty::Loops, 5, 0) && spec.shape != Shape::Circle ? 15 : 0;
}

void wind(Spec& spec, const QString& scene, int bridges) {
    spec.shape = Shape::Winding;
    spec.mask.clear();
    spec.scene = scene;
    spec.bridges = bridges;
}

/// The picture decides the route, so only the size can follow the difficulty. The rule is fitted to measured
/// mazes.
void hide(Spec& spec, int level) {
    const int side = qRound((targetFor(level) - 8) / 3);
    spec.shape = Shape::Square;
    spec.size = {side, side};
    spec.loops = 0;
    spec.reveal = true;
    if (noveltyAt(level) == Novelty::HiddenPicture)
        spec.mask = "heart";
}

} // namespace

Novelty noveltyAt(int level) {
    const auto first = std::ranges::find(firstLevelWith, level);
    return first == firstLevelWith.end() ? Novelty::None
                                         : static_cast<Novelty>(first - firstLevelWith.begin());
}

bool has(const Spec& spec, Novelty novelty) {
    switch (novelty) {
    case Novelty::None: break;
    case Novelty::Stars: return spec.stars > 0;
    case Novelty::Hexagons: return spec.shape == Shape::Hex;
    case Novelty::Outline: return !spec.mask.isEmpty() && !spec.reveal;
    case Novelty::Key: return spec.keys > 0;
    case Novelty::Circle: return spec.shape == Shape::Circle;
    case Novelty::Enemy: return spec.enemies > 0;
    case Novelty::Triangles: return spec.shape == Shape::Triangle;
    case Novelty::Fog: return spec.fog;
    case Novelty::Loops: return spec.loops > 0;
    case Novelty::Scene: return !spec.scene.isEmpty();
    case Novelty::Winding: return spec.shape == Shape::Winding && spec.scene.isEmpty();
    case Novelty::Bridges: return spec.bridges > 0;
    case Novelty::HiddenPicture: return spec.reveal;
    }
    return false;
}

Spec journeySpec(int level) {
    // A picture that was as hard as any later level would need a maze far larger than theirs.
    constexpr int lastLevelHiding = 60;
    Spec spec = plainJourneySpec(level);
    const Novelty novelty = noveltyAt(level);
    const QStringList scenes = landOf(level).scenes;
    // What is new comes alone.
    if (novelty == Novelty::Bridges || novelty == Novelty::HiddenPicture)
        spec.keys = spec.enemies = 0;
    if (novelty == Novelty::Scene)
        wind(spec, "garden", 0);
    else if (level % levelsInLand == 4)
        wind(spec, scenes[level / (levelsInLand * landCount) % scenes.size()], 0);
    else if (novelty == Novelty::Winding)
        wind(spec, {}, 0);
    else if (novelty == Novelty::Bridges || (level > 24 && level % 12 == 6))
        wind(spec, {}, std::min(2 + level / 15, 8));
    else if (novelty == Novelty::HiddenPicture || (level > 24 && level % 12 == 0 && level <= lastLevelHiding))
        hide(spec, level);
    return spec;
}

Spec plainJourneySpec(int level) {
    Spec spec;
    if (!introduce(spec, noveltyAt(level)))
        mixKnownThings(spec, level);
    // Long corridors for the youngest, then more and more junctions.
    if (level <= 10)
        spec.algorithm = Algorithm::HuntAndKill;
    else
        spec.algorithm = level % 2 == 0 ? Algorithm::Kruskal : Algorithm::Wilson;
    spec.stars = level >= firstLevelOf(Novelty::Stars) ? mostStars : 0;
    spec.grade = gradeFor(level);
    spec.size = sizeFor(spec, targetFor(level));
    spec.sizeIsAGuess = true;
    return spec;
}

} // namespace puzzlebox::maze
