#include "widgets/paint/maze/paper/paper_cast.h"

#include "gamecore/base/text.h"

namespace puzzlebox::maze {

PaperCast paperCast(int turn) {
    const std::array<PaperCast, 8> all{
        {{"rabbit", "carrot", Text::tr("Help the rabbit find the carrot.")},
         {"rocket", "planet", Text::tr("Fly the rocket to the planet.")},
         {"cat", "wool", Text::tr("Help the cat find the wool.")},
         {"bee", "flower", Text::tr("Show the bee the way to the flower.")},
         {"dinosaur", "egg", Text::tr("Take the dinosaur back to her egg.")},
         {"mouse", "cheese", Text::tr("Help the mouse find the cheese.")},
         {"fish", "shell", Text::tr("Swim with the fish to the shell.")},
         {"enemy-snail", "toadstool", Text::tr("Lead the snail to the toadstool.")}}};
    const PaperCast& cast = all[turn % all.size()];
    return {"characters/" + cast.hero, "characters/" + cast.goal, cast.errand};
}

} // namespace puzzlebox::maze
