#include "gamecore/maze/generate/lands.h"

#include "gamecore/base/text.h"

#include <array>

namespace puzzlebox::maze {

Land landOf(int level) {
    const std::array<Land, landCount> lands{
        {{"garden", MazeText::tr("Home Garden"), {"pond", "hive", "apple", "turtle", "garden"}},
         {"farm", MazeText::tr("Windmill Farm"), {"farm", "railway", "cheese", "cat", "town"}},
         {"sea", MazeText::tr("Pirate Islands"), {"island", "whale", "beach"}},
         {"wood", MazeText::tr("Fox Wood"), {"forest", "tree", "owl", "burrow"}},
         {"desert", MazeText::tr("Golden Desert"), {"desert", "elephant", "dinosaur"}},
         {"bamboo", MazeText::tr("Bamboo Valley"), {"bamboo", "castle", "cake"}},
         {"snow", MazeText::tr("Snowy Peaks"), {"snow", "snowman"}},
         {"space", MazeText::tr("Outer Space"), {"space", "robot", "balloon"}}}};
    return lands[(level - 1) / levelsInLand % landCount];
}

} // namespace puzzlebox::maze
