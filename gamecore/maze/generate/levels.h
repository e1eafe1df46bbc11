#pragma once

#include "gamecore/maze/generate/spec.h"

#include <QtGlobal>

namespace puzzlebox::maze {

struct LevelSpec {
    const char* key;
    const char* title;
    Size size; ///< Where square cells usually reach the grade.
    Algorithm algorithm;
    Grade grade;
};

inline constexpr std::array<LevelSpec, 5> levelSpecs{{
    {"first",
     QT_TRANSLATE_NOOP("MazeText", "First"),
     {5, 4},
     Algorithm::HuntAndKill,
     {2, 6, 1, false, Demand::Turns}},
    {"easy",
     QT_TRANSLATE_NOOP("MazeText", "Easy"),
     {10, 7},
     Algorithm::HuntAndKill,
     {9, 17, 3, false, Demand::Misleads}},
    {"medium",
     QT_TRANSLATE_NOOP("MazeText", "Medium"),
     {17, 11},
     Algorithm::Wilson,
     {32, 48, 3, false, Demand::Tours}},
    {"hard",
     QT_TRANSLATE_NOOP("MazeText", "Hard"),
     {32, 20},
     Algorithm::Wilson,
     {85, 125, 3, false, Demand::Tours}},
    {"expert",
     QT_TRANSLATE_NOOP("MazeText", "Expert"),
     {64, 40},
     Algorithm::Kruskal,
     {230, 330, 3, false, Demand::Tours}},
}};

/// The index of the level whose band is nearest to a maze's difficulty.
constexpr int nearestLevel(double score) {
    int level = 0;
    while (level + 1 < std::ssize(levelSpecs) &&
           score >= (levelSpecs[level].grade.below + levelSpecs[level + 1].grade.least) / 2)
        ++level;
    return level;
}

/// What is asked of the route of a maze of that difficulty.
constexpr Demand demandAt(double score) {
    return levelSpecs[nearestLevel(score)].grade.demand;
}

} // namespace puzzlebox::maze
