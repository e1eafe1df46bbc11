#include "widgets/paint/maze/paper/paper_characters.h"

#include "gamecore/base/text.h"

namespace puzzlebox::maze {

PaperCharacters paperCharacters(int turn) {
    const std::array<PaperCharacters, 8> all{
        {{"rabbit", "carrot", Text::tr("Help the rabbit find the carrot.")},
         {"rocket", "planet", Text::tr("Fly the rocket to the planet.")},
         {"cat", "wool", Text::tr("Help the cat find the wool.")},
         {"bee", "flower", Text::tr("Show the bee the way to the flower.")},
         {"dinosaur", "egg", Text::tr("Take the dinosaur back to her egg.")},
         {"mouse", "cheese", Text::tr("Help the mouse find the cheese.")},
         {"fish", "shell", Text::tr("Swim with the fish to the shell.")},
         {"enemy-snail", "toadstool", Text::tr("Lead the snail to the toadstool.")}}};
    const PaperCharacters& pair = all[turn % all.size()];
    return {"characters/" + pair.hero, "characters/" + pair.goal, pair.errand};
}

} // namespace puzzlebox::maze
